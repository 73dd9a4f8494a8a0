#include "scene/read_back.h"
#include "scene/renderer.h"
#include "support/window.h"

#include <QOpenGLExtraFunctions>

namespace renderer_test {

using namespace populace;

namespace {

void drawIntoNewTexture(QOpenGLFunctions& gl, int side) {
    GLuint texture = 0;
    gl.glGenTextures(1, &texture);
    gl.glBindTexture(GL_TEXTURE_2D, texture);
    gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    GLuint framebuffer = 0;
    gl.glGenFramebuffers(1, &framebuffer);
    gl.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl.glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
}

} // namespace

class RendererTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readingWaitsForAContextThatWasReleased() {
        TextureReader reader;
        QOffscreenSurface surface;
        surface.create();
        QOpenGLContext drawing;
        drawing.setShareContext(QOpenGLContext::globalShareContext());
        QVERIFY(drawing.create() && drawing.makeCurrent(&surface));
        QOpenGLExtraFunctions* gl = drawing.extraFunctions();
        drawIntoNewTexture(*gl, 4096);
        for (int pass = 0; pass < 8; ++pass) {
            gl->glClear(GL_COLOR_BUFFER_BIT);
            gl->glFlush();
        }
        GLsync fence = gl->glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        drawing.doneCurrent();

        // Software drivers have one queue, so reading real pixels would wait by itself.
        reader.read(0, {1, 1});
        drawing.makeCurrent(&surface);
        QCOMPARE(gl->glClientWaitSync(fence, 0, 0), GLenum{GL_ALREADY_SIGNALED});
        gl->glDeleteSync(fence);
    }

    void anImageBeyondTheLargestTextureIsStillDrawn() {
        const int limit = TextureReader().maxTextureSize();
        RenderScene scene;
        scene.atmosphere.zenith = scene.atmosphere.haze = rgb(0x4080ff);
        scene.quality.supersampling = 2;
        Renderer renderer;
        for (const int factor : {1, 2}) {
            const QImage image = renderer.draw(scene, QSize(limit, 8) * factor);
            QCOMPARE(image.size(), QSize(limit, 8));
            QVERIFY(image.pixelColor(limit - 1, 4).blue() > 200);
        }
    }
};

POPULACE_WINDOW_TEST(RendererTest)

} // namespace renderer_test

#include "renderer_test.moc"
