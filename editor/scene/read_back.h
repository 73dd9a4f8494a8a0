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

    /// Waits until Qt 3D has drawn all that it was asked to.
    void finishDrawing();
    /// Waits for whatever is drawing into the texture. A null image if there is no such texture
    /// yet.
    QImage read(unsigned texture, QSize size);
    /// The longest side of a texture that the driver can draw into.
    int maxTextureSize() const { return maxTextureSize_; }

private:
    QOffscreenSurface surface_;
    QOpenGLContext context_;
    int maxTextureSize_ = 1024; ///< The least that OpenGL 3.3 allows.
};

} // namespace populace
