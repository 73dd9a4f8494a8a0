#include "scene/read_back.h"

#include <QOpenGLFunctions>

namespace populace {

TextureReader::TextureReader() {
    surface_.create();
    context_.setShareContext(QOpenGLContext::globalShareContext());
    context_.create();
}

QImage TextureReader::read(unsigned texture, QSize size) {
    // Whichever context drew must have finished before another reads.
    if (QOpenGLContext* drawing = QOpenGLContext::currentContext()) {
        drawing->functions()->glFinish();
    }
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
