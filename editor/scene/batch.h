#pragma once

#include "scene/picture.h"

#include <span>

namespace Qt3DCore {
class QBuffer;
class QEntity;
} // namespace Qt3DCore

namespace Qt3DRender {
class QEffect;
class QGeometryRenderer;
} // namespace Qt3DRender

namespace populace {

/// One mesh on the graphics card, drawn as many instances in one call.
class Batch {
public:
    Batch(Qt3DCore::QEntity* parent, const DrawnMesh& mesh, Qt3DRender::QEffect* effect);
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;
    ~Batch();

    void setInstances(std::span<const Instance> instances);

private:
    Qt3DCore::QEntity* entity_;
    Qt3DRender::QGeometryRenderer* renderer_;
    Qt3DCore::QBuffer* instances_;
};

} // namespace populace
