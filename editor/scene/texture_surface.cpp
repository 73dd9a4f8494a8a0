#include "scene/texture_surface.h"

#include "scene/graphics.h"

#include <QEvent>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLTextureBlitter>
#include <QPainter>

namespace populace {

void TextureSurface::coverIfAccelerated(QWidget* view, Paint paint) {
    static const Result<GraphicsInfo> graphics = probeGraphics();
    const QByteArray asked = qgetenv("POPULACE_PRESENT");
    if (asked == "texture" || (asked != "copy" && graphics && !graphics->software)) {
        view->installEventFilter(new TextureSurface(view, std::move(paint)));
    }
}

TextureSurface::TextureSurface(QWidget* view, Paint paint)
    : QOpenGLWidget(view), paint_(std::move(paint)) {
    QSurfaceFormat forOverlays = format();
    forOverlays.setSamples(4);           // Or their lines would be jagged.
    forOverlays.setStencilBufferSize(8); // Or QPainter skips a shape that reaches far off screen.
    setFormat(forOverlays);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(view->size());
    lower();
}

bool TextureSurface::eventFilter(QObject* /*view*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        resize(parentWidget()->size());
    } else if (event->type() == QEvent::Paint) {
        update();
        return true;
    }
    return false;
}

void TextureSurface::paintGL() {
    QPainter painter(this);
    paint_(painter);
}

bool paintTexture(QPainter& painter, const QRect& place,
                  const std::function<SharedTexture()>& render) {
    painter.beginNativePainting();
    QOpenGLContext* context = QOpenGLContext::currentContext();
    QSurface* surface = context->surface();
    const SharedTexture texture = render();
    QOpenGLTextureBlitter blitter;
    const bool drawn = context->makeCurrent(surface) && texture.name != 0 && blitter.create();
    if (drawn) {
        const QRect whole = painter.window();
        QMatrix3x3 corner;
        const float height =
            static_cast<float>(texture.used.height()) / static_cast<float>(texture.size.height());
        corner(0, 0) =
            static_cast<float>(texture.used.width()) / static_cast<float>(texture.size.width());
        corner(1, 1) = -height;
        corner(1, 2) = height;
        blitter.bind();
        blitter.blit(texture.name, QOpenGLTextureBlitter::targetTransform(place, whole), corner);
        blitter.release();
        // The next picture is drawn into the same texture, by another context.
        context->functions()->glFinish();
    }
    painter.endNativePainting();
    return drawn;
}

} // namespace populace
