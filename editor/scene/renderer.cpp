#include "scene/renderer.h"

#include "scene/batch.h"
#include "scene/frame_graph.h"
#include "scene/materials.h"
#include "scene/pose_texture.h"
#include "scene/read_back.h"

#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QRenderAspect>

#include <QOffscreenSurface>

namespace populace {
namespace {

SkinnedMesh rigid(const Mesh& mesh, float paint) {
    SkinnedMesh converted{.triangles = mesh.triangles};
    for (const Vertex& vertex : mesh.vertices) {
        converted.vertices.push_back(
            {.position = vertex.position, .colour = packed(vertex.colour), .paint = paint});
    }
    return converted;
}

} // namespace

// Qt 3D needs its root let go first, then its engine, and the surface last.
struct Renderer::Parts {
    explicit Parts(bool smooth) : graph(root.data(), &surface, smooth) {}

    QOffscreenSurface surface;
    ReadBack readBack;
    Qt3DCore::QAspectEngine engine;
    Qt3DCore::QEntityPtr root{new Qt3DCore::QEntity};
    FrameGraph graph;
    PoseTexture poses{root.data()};
    Materials materials{root.data(), graph.shadowMap(), poses.texture()};
    Batch paving{root.data(), materials.floor()};
    Batch surroundings{root.data(), materials.floor()};
    Batch solids{root.data(), materials.solid()};
    Batch sky{root.data(), materials.sky()};
    std::vector<Batch> figures;
};

Renderer::Renderer(std::span<const SkinnedMesh> meshes, bool smooth)
    : parts_(std::make_unique<Parts>(smooth)) {
    Parts& parts = *parts_;
    parts.surface.create();
    parts.sky.setMesh({{{{-1, -1, 1}}, {{3, -1, 1}}, {{-1, 3, 1}}}, {{0, 1, 2}}});
    for (const SkinnedMesh& mesh : meshes) {
        parts.figures.emplace_back(parts.root.data(), parts.materials.figure()).setMesh(mesh);
    }
    parts.engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
    parts.engine.registerAspect(new Qt3DCore::QCoreAspect);
    parts.engine.registerAspect(new Qt3DRender::QRenderAspect);
    parts.engine.setRootEntity(parts.root);
}

Renderer::~Renderer() {
    parts_->engine.setRootEntity({});
}

void Renderer::setBackdrop(const Backdrop& backdrop) {
    parts_->paving.setMesh(rigid(backdrop.paving, 1));
    parts_->surroundings.setMesh(rigid(backdrop.surroundings, 0));
    parts_->solids.setMesh(rigid(backdrop.solids, 0));
}

QImage Renderer::draw(const Picture& picture, QSize pixels) {
    Parts& parts = *parts_;
    parts.materials.show(picture);
    parts.poses.set(picture.poses);
    for (std::size_t i = 0; i < parts.figures.size(); ++i) {
        parts.figures[i].setInstances(picture.instances.at(i));
    }
    // Qt 3D takes a frame to load its shaders, and another to tell of a new target's handle.
    constexpr int framesToSettle = 3;
    for (int frames = parts.graph.resize(pixels) ? framesToSettle : 1; frames > 0; --frames) {
        parts.engine.processFrame();
    }
    return parts.readBack.read(parts.graph.output()->handle().toUInt(), pixels);
}

} // namespace populace
