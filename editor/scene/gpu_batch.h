#pragma once

#include "scene/textures.h"

#include <span>

namespace Qt3DCore {
class QBuffer;
class QEntity;
} // namespace Qt3DCore

namespace Qt3DRender {
class QEffect;
class QGeometryRenderer;
class QMaterial;
} // namespace Qt3DRender

namespace populace {

/// One mesh on the GPU, drawn with instancing in one draw call.
class GpuBatch {
public:
    GpuBatch(Qt3DCore::QEntity* parent, const RenderMesh& mesh, Qt3DRender::QEffect* effect,
             const MeshTextures& textures = {});
    GpuBatch(const GpuBatch&) = delete;
    GpuBatch& operator=(const GpuBatch&) = delete;
    ~GpuBatch();

    /// Gives the shaders what the realistic look needs of the mesh, besides its maps.
    void addFinish(const RenderMesh& mesh);
    /// Batches are drawn from the lowest `order` up.
    void setInstances(std::span<const Instance> instances, std::size_t order = 0);

private:
    Qt3DCore::QEntity* entity_;
    Qt3DRender::QGeometryRenderer* renderer_;
    Qt3DRender::QMaterial* material_;
    Qt3DCore::QBuffer* instances_;
};

} // namespace populace
