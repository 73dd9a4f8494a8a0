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

/// Makes a texture of depths a filtered shadow map.
void setToCompareDepths(Qt3DRender::QAbstractTexture& texture);

enum class TexelFormat : std::uint8_t {
    Bytes,  ///< Four, which a shader reads as they are.
    Srgb,   ///< Four bytes, whose colour a shader reads as linear.
    Vector, ///< Four floats.
    Number, ///< One float.
    Depth   ///< 16 bits.
};

/// A mesh's textures, by their names in the shaders.
using MeshTextures = std::vector<std::pair<const char*, Qt3DRender::QAbstractTexture*>>;

/// Images on the GPU. Each is there once, for as long as anyone else holds the image.
class TextureCache {
public:
    /// An image that is over `maxSize` on a side is made smaller.
    TextureCache(Qt3DCore::QNode* owner, Look look, int maxSize)
        : owner_(owner), look_(look), maxSize_(maxSize) {}

    MeshTextures texturesOf(const RenderMesh& mesh);
    /// Call it once the batches that used them are gone.
    void dropUnused();

private:
    struct Entry {
        std::weak_ptr<const Image> image;
        Qt3DRender::QAbstractTexture* texture = nullptr;
    };

    Qt3DRender::QAbstractTexture* textureOf(RenderMap map, TexelFormat format);

    Qt3DCore::QNode* owner_;
    Look look_;
    int maxSize_;
    std::map<std::tuple<const Image*, TextureSampler, TexelFormat>, Entry> entries_;
};

/// A table that shaders read, and that may change with every frame.
class DataTexture {
public:
    DataTexture(Qt3DCore::QNode* owner, TexelFormat format);

    Qt3DRender::QAbstractTexture* texture() const { return texture_; }
    /// Takes whole rows of `width` texels. Returns whether it had to change its size.
    bool set(std::span<const std::byte> bytes, int width);

private:
    Qt3DRender::QAbstractTexture* texture_;
    TexelFormat format_;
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
