#pragma once

#include <QOpenGLWidget>

#include <functional>

namespace populace {

/// An OpenGL widget that covers a view and is painted in its place, so that a `Renderer` can hand
/// it a texture. The view still gets all input, and its own `update` still repaints it.
class TextureSurface : public QOpenGLWidget {
public:
    using Paint = std::function<void(QPainter&)>;

    /// Gives a view a surface if there is a graphics card. In software, copying the picture into a
    /// plain widget is quicker. `POPULACE_PRESENT` overrides the choice.
    static void coverIfAccelerated(QWidget* view, Paint paint);

protected:
    bool eventFilter(QObject* view, QEvent* event) override;
    void paintGL() override;

private:
    TextureSurface(QWidget* view, Paint paint);

    Paint paint_;
};

/// A picture in the corner of a texture that every OpenGL context shares. Its first row is the top.
struct SharedTexture {
    unsigned name = 0; ///< Zero if there is none.
    QSize size;
    QSize used;
};

/// Paints the texture that `render` returns. That may use other OpenGL contexts. The painter must
/// be a `TextureSurface`'s. Returns false if there was no texture.
bool paintTexture(QPainter& painter, const QRect& place,
                  const std::function<SharedTexture()>& render);

} // namespace populace
