#pragma once

#include "scene/render_scene.h"

#include <span>

namespace Qt3DCore {
class QBuffer;
class QEntity;
} // namespace Qt3DCore

namespace Qt3DRender {
class QAbstractTexture;
class QEffect;
class QGeometryRenderer;
} // namespace Qt3DRender

namespace populace {

/// One mesh on the GPU, drawn with instancing in one draw call.
class GpuBatch {
public:
    GpuBatch(Qt3DCore::QEntity* parent, const RenderMesh& mesh, Qt3DRender::QEffect* effect,
             Qt3DRender::QAbstractTexture* texture = nullptr);
    GpuBatch(const GpuBatch&) = delete;
    GpuBatch& operator=(const GpuBatch&) = delete;
    ~GpuBatch();

    void setInstances(std::span<const Instance> instances);

private:
    Qt3DCore::QEntity* entity_;
    Qt3DRender::QGeometryRenderer* renderer_;
    Qt3DCore::QBuffer* instances_;
};

} // namespace populace
