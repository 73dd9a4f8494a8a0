#pragma once

#include "scene/picture.h"

namespace Qt3DCore {
class QAttribute;
class QBuffer;
class QEntity;
} // namespace Qt3DCore

namespace Qt3DRender {
class QGeometryRenderer;
class QMaterial;
} // namespace Qt3DRender

namespace populace {

/// One mesh in one draw call, once or as many instances. `parent` owns every node.
class Batch {
public:
    Batch(Qt3DCore::QEntity* parent, Qt3DRender::QMaterial* material);

    void setMesh(const SkinnedMesh& mesh);
    void setInstances(std::span<const Instance> instances);

private:
    Qt3DCore::QEntity* entity_;
    Qt3DRender::QGeometryRenderer* renderer_;
    Qt3DCore::QBuffer* vertices_;
    Qt3DCore::QBuffer* indices_;
    Qt3DCore::QBuffer* instances_;
    Qt3DCore::QAttribute* indexAttribute_;
};

} // namespace populace
