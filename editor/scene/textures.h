#pragma once

#include "scene/render_scene.h"

#include <map>
#include <span>

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QAbstractTexture;
}

namespace populace {

/// Images on the GPU. Each is there once, for as long as anyone else holds the image.
class TextureCache {
public:
    explicit TextureCache(Qt3DCore::QNode* owner) : owner_(owner) {}

    /// Null for a mesh with no image. One that is over `maxSize` on a side is made smaller.
    Qt3DRender::QAbstractTexture* textureOf(const RenderMesh& mesh, int maxSize);
    /// Call it once the batches that used them are gone.
    void dropUnused();

private:
    struct Entry {
        std::weak_ptr<const Image> image;
        Qt3DRender::QAbstractTexture* texture = nullptr;
    };

    Qt3DCore::QNode* owner_;
    std::map<std::pair<const Image*, TextureSampler>, Entry> entries_;
};

/// Skinning matrices for the vertex shader: 256 joints to a texture row, each as three texels.
class JointTexture {
public:
    explicit JointTexture(Qt3DCore::QNode* owner);

    Qt3DRender::QAbstractTexture* texture() const { return texture_; }
    /// Returns whether it had to change its size.
    bool set(std::span<const glm::mat4x3> joints);

private:
    Qt3DRender::QAbstractTexture* texture_;
};

} // namespace populace
