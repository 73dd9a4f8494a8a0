#include "scene/gpu_batch.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>

#include <QVector4D>

namespace populace {
namespace {

using Qt3DCore::QAttribute;

template <class T>
QByteArray bytesOf(std::span<const T> items) {
    return {reinterpret_cast<const char*>(items.data()),
            static_cast<qsizetype>(items.size_bytes())};
}

template <class T>
Qt3DCore::QBuffer* newBuffer(Qt3DCore::QNode* owner, std::span<const T> items) {
    auto* buffer = new Qt3DCore::QBuffer(owner);
    buffer->setData(bytesOf(items));
    return buffer;
}

/// Declares the vertex attributes of a struct of floats. `row` gives each one's name and number of
/// floats.
template <class T>
void addAttributes(Qt3DCore::QGeometry* geometry, Qt3DCore::QBuffer* buffer,
                   std::initializer_list<std::pair<const char*, uint>> row, uint divisor) {
    uint offset = 0;
    for (const auto& [name, floats] : row) {
        auto* attribute =
            new QAttribute(buffer, name, QAttribute::Float, floats, 0, offset, sizeof(T));
        attribute->setDivisor(divisor);
        geometry->addAttribute(attribute);
        offset += floats * uint{sizeof(float)};
    }
    Q_ASSERT(offset == sizeof(T));
}

/// Adds four of each vertex's joints, from `first` on, with their weights.
void addSkin(Qt3DCore::QGeometry* geometry, std::span<const Influences> skin, std::size_t first) {
    using Binding = std::array<float, 8>;
    std::vector<Binding> bindings(skin.size());
    for (std::size_t vertex = 0; vertex < skin.size(); ++vertex) {
        std::copy_n(&skin[vertex].joints.at(first), 4, bindings[vertex].begin());
        std::copy_n(&skin[vertex].weights.at(first), 4, bindings[vertex].begin() + 4);
    }
    addAttributes<Binding>(geometry, newBuffer<Binding>(geometry, bindings),
                           {{first == 0 ? "jointIndices" : "moreJointIndices", 4},
                            {first == 0 ? "weights" : "moreWeights", 4}},
                           0);
}

} // namespace

GpuBatch::GpuBatch(Qt3DCore::QEntity* parent, const RenderMesh& mesh, Qt3DRender::QEffect* effect,
                   const MeshTextures& textures)
    : entity_(new Qt3DCore::QEntity), renderer_(new Qt3DRender::QGeometryRenderer(entity_)),
      material_(new Qt3DRender::QMaterial(entity_)),
      instances_(newBuffer<Instance>(entity_, std::array<Instance, 1>())) {
    auto* geometry = new Qt3DCore::QGeometry(renderer_);
    addAttributes<RenderVertex>(
        geometry, newBuffer<RenderVertex>(entity_, mesh.vertices),
        {{"pointAndColour", 4}, {"normalAndOpacity", 4}, {"spot", 2}, {"paintAndSlot", 2}}, 0);
    for (std::size_t first = 0; first < mesh.influences; first += 4) {
        addSkin(geometry, mesh.skin, first);
    }
    addAttributes<Instance>(
        geometry, instances_,
        {{"placeAndHeading", 4}, {"sizePoseAndGlow", 4}, {"outfit", 4}, {"deformation", 1}}, 1);
    auto* indices =
        new QAttribute(newBuffer<Triangle>(entity_, mesh.triangles), QAttribute::UnsignedInt, 1,
                       static_cast<uint>(3 * mesh.triangles.size()));
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indices);
    instances_->setUsage(Qt3DCore::QBuffer::StreamDraw);
    renderer_->setGeometry(geometry);
    // Qt 3D warns without this. The attribute's count is 0, so it costs nothing: culling is ours.
    geometry->setBoundingVolumePositionAttribute(geometry->attributes().front());

    material_->setEffect(effect);
    for (const auto& [name, texture] : textures) {
        material_->addParameter(new Qt3DRender::QParameter(name, texture));
    }
    if (mesh.image) {
        material_->addParameter(new Qt3DRender::QParameter("alphaCutoff", mesh.alphaCutoff));
    }
    material_->addParameter(new Qt3DRender::QParameter("opacity", mesh.opacity));
    entity_->addComponent(renderer_);
    entity_->addComponent(material_);
    entity_->setParent(parent);
}

GpuBatch::~GpuBatch() {
    delete entity_;
}

void GpuBatch::addFinish(const RenderMesh& mesh) {
    const Finish& finish = mesh.finish;
    const auto& [red, green, blue] = finish.emissive;
    material_->addParameter(new Qt3DRender::QParameter("emissive", QVector3D(red, green, blue)));
    material_->addParameter(new Qt3DRender::QParameter(
        "finish", QVector4D(finish.metallic, finish.roughness, finish.normalScale,
                            finish.occlusionStrength)));
    if (!mesh.details.empty()) {
        addAttributes<DetailVertex>(
            renderer_->geometry(), newBuffer<DetailVertex>(entity_, mesh.details),
            {{"tangent", 4}, {"metalAndNormalUvs", 4}, {"occlusionAndEmissiveUvs", 4}}, 0);
    }
}

// An entity that is switched off and on again misses a frame, so an idle one has no instances.
void GpuBatch::setInstances(std::span<const Instance> instances, std::size_t order) {
    if (!instances.empty()) {
        renderer_->setSortIndex(static_cast<float>(order));
        instances_->setData(bytesOf(instances));
    }
    renderer_->setInstanceCount(static_cast<int>(instances.size()));
}

} // namespace populace
