#pragma once

#include "scene/render_scene.h"

#include <span>

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QAbstractTexture;
}

namespace populace {

/// `exact` turns off filtering and mipmaps, for an image whose texels are codes.
Qt3DRender::QAbstractTexture* newTexture(Qt3DCore::QNode* owner, const Image& image, bool exact);

/// Skinning matrices for the vertex shader: 256 joints to a texture row, each as three texels.
class JointTexture {
public:
    explicit JointTexture(Qt3DCore::QNode* owner);

    Qt3DRender::QAbstractTexture* texture() const { return texture_; }
    void set(std::span<const glm::mat4x3> joints);

private:
    Qt3DRender::QAbstractTexture* texture_;
};

} // namespace populace
