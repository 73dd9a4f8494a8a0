#pragma once

#include "scene/render_scene.h"

#include <QImage>

#include <memory>

class QPainter;

namespace populace {

/// Renders a `RenderScene` off screen through Qt 3D, on demand only.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// A null image if the graphics driver gives none, and a smaller one if `pixels` is more than
    /// it can draw.
    QImage draw(const RenderScene& scene, QSize pixels);
    /// Renders into a rectangle of a painter's device. On a `TextureSurface` the picture never
    /// leaves the graphics card. Returns false if the graphics driver gives none.
    bool paint(const RenderScene& scene, QPainter& painter, const QRect& place);

private:
    struct Impl;

    /// Draws into a corner of the frame graph's output, and returns that corner's size.
    QSize render(const RenderScene& scene, QSize pixels);

    std::unique_ptr<Impl> impl_;
};

} // namespace populace
