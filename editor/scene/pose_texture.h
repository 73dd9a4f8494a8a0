#pragma once

#include "scene/picture.h"

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QAbstractTexture;
}

namespace populace {

/// Poses for the vertex shader: a row for each, and in it a rotation and a shift for each joint.
class PoseTexture {
public:
    explicit PoseTexture(Qt3DCore::QNode* owner);

    Qt3DRender::QAbstractTexture* texture() const { return texture_; }
    void set(std::span<const Transform> poses);

private:
    class Image;
    Qt3DRender::QAbstractTexture* texture_;
    Image* image_;
};

} // namespace populace
