#include "scene/batch.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>

namespace populace {
namespace {

using Qt3DCore::QAttribute;

template <class T>
QByteArray bytesOf(std::span<const T> items) {
    return {reinterpret_cast<const char*>(items.data()),
            static_cast<qsizetype>(items.size_bytes())};
}

/// Describes a struct of floats as a row of `vec4` attributes.
template <class T>
void addAttributes(Qt3DCore::QGeometry* geometry, Qt3DCore::QBuffer* buffer,
                   std::initializer_list<const char*> names, uint divisor) {
    constexpr uint width = 4 * sizeof(float);
    Q_ASSERT(names.size() * width == sizeof(T));
    uint offset = 0;
    for (const char* name : names) {
        auto* attribute = new QAttribute(buffer, name, QAttribute::Float, 4, 0, offset, sizeof(T));
        attribute->setDivisor(divisor);
        geometry->addAttribute(attribute);
        offset += width;
    }
}

} // namespace

Batch::Batch(Qt3DCore::QEntity* parent, Qt3DRender::QMaterial* material)
    : entity_(new Qt3DCore::QEntity(parent)), renderer_(new Qt3DRender::QGeometryRenderer(entity_)),
      vertices_(new Qt3DCore::QBuffer(entity_)), indices_(new Qt3DCore::QBuffer(entity_)),
      instances_(new Qt3DCore::QBuffer(entity_)),
      indexAttribute_(new QAttribute(indices_, QAttribute::UnsignedInt, 1, 0)) {
    auto* geometry = new Qt3DCore::QGeometry(renderer_);
    addAttributes<SkinnedVertex>(geometry, vertices_, {"pointAndColour", "binding"}, 0);
    addAttributes<Instance>(geometry, instances_, {"placeAndHeading", "sizePoseAndGlow", "outfit"},
                            1);
    indexAttribute_->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indexAttribute_);
    instances_->setUsage(Qt3DCore::QBuffer::StreamDraw);
    renderer_->setGeometry(geometry);
    entity_->addComponent(renderer_);
    entity_->addComponent(material);
    setMesh({});
    setInstances(std::array<Instance, 1>());
}

// An entity that is switched off and on again misses a frame, so an empty batch draws one
// triangle, or one instance, of no size.

void Batch::setMesh(const SkinnedMesh& mesh) {
    static const SkinnedMesh nothing{{{}}, {{0, 0, 0}}};
    const SkinnedMesh& shown = mesh.triangles.empty() ? nothing : mesh;
    vertices_->setData(bytesOf<SkinnedVertex>(shown.vertices));
    indices_->setData(bytesOf<Triangle>(shown.triangles));
    indexAttribute_->setCount(static_cast<uint>(3 * shown.triangles.size()));
}

void Batch::setInstances(std::span<const Instance> instances) {
    static const std::array<Instance, 1> nobody{{{.width = 0, .height = 0}}};
    const std::span<const Instance> shown = instances.empty() ? nobody : instances;
    instances_->setData(bytesOf(shown));
    renderer_->setInstanceCount(static_cast<int>(shown.size()));
}

} // namespace populace
