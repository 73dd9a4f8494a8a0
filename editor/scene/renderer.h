#pragma once

#include "scene/picture.h"

#include <QImage>

#include <memory>

namespace populace {

/// Draws pictures off screen through Qt 3D, and does nothing in between.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// A null image if the graphics driver gives none.
    QImage draw(const RenderScene& scene, QSize pixels);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace populace
