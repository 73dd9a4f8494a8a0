#pragma once

#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace populace {

/// Texture readback: copies a texture out of Qt 3D through a shared OpenGL context. Showing that
/// copy in a plain widget keeps overlays, floating docks and screenshots working.
class TextureReader {
public:
    TextureReader();

    /// A null image if there is no such texture yet.
    QImage read(unsigned texture, QSize size);

private:
    QOffscreenSurface surface_;
    QOpenGLContext context_;
};

} // namespace populace
