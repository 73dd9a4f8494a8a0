#pragma once

#include "scene/render_scene.h"

#include <QImage>

#include <memory>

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

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace populace
