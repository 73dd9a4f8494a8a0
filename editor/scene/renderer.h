#pragma once

#include "scene/picture.h"

#include <QImage>

#include <memory>

namespace populace {

/// Draws pictures off screen through Qt 3D, and does nothing in between.
class Renderer {
public:
    /// `meshes` are those that a picture's instances are of. `smooth` multisamples the edges.
    Renderer(std::span<const SkinnedMesh> meshes, bool smooth);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    void setBackdrop(const Backdrop& backdrop);
    QImage draw(const Picture& picture, QSize pixels);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace populace
