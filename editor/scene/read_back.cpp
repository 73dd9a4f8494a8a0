#include "scene/read_back.h"

#include <QOpenGLFunctions>

#include <algorithm>
#include <array>

namespace populace {

TextureReader::TextureReader() {
    surface_.create();
    context_.setShareContext(QOpenGLContext::globalShareContext());
    if (context_.create() && context_.makeCurrent(&surface_)) {
        GLint texture = 0;
        std::array<GLint, 2> viewport{};
        context_.functions()->glGetIntegerv(GL_MAX_TEXTURE_SIZE, &texture);
        context_.functions()->glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport.data());
        maxTextureSize_ = std::min({texture, viewport[0], viewport[1]});
        context_.doneCurrent();
    }
}

/// OpenGL does not order one context's commands after another's. Qt 3D releases its context after
/// each frame and does not expose it, so it is found among those that share our textures.
void TextureReader::finishDrawing() {
    for (QOpenGLContext* other : context_.shareGroup()->shares()) {
        if (other != &context_ && other != QOpenGLContext::globalShareContext() &&
            other->thread() == context_.thread() && other->makeCurrent(&surface_)) {
            other->functions()->glFinish();
            other->doneCurrent();
        }
    }
}

QImage TextureReader::read(unsigned texture, QSize size) {
    finishDrawing();
    if (texture == 0 || !context_.makeCurrent(&surface_)) {
        return {};
    }
    QOpenGLFunctions* gl = context_.functions();
    GLuint framebuffer = 0;
    gl->glGenFramebuffers(1, &framebuffer);
    gl->glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl->glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    QImage image;
    if (gl->glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
        image = QImage(size, QImage::Format_RGB32);
        gl->glReadPixels(0, 0, size.width(), size.height(), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                         image.bits());
    }
    gl->glDeleteFramebuffers(1, &framebuffer);
    context_.doneCurrent();
    return image;
}

} // namespace populace
