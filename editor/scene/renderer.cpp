#include "scene/renderer.h"

#include "scene/batch.h"
#include "scene/effects.h"
#include "scene/read_back.h"
#include "scene/uniforms.h"

#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QRenderAspect>

#include <QOffscreenSurface>

namespace populace {
namespace {

DrawnMesh wholeScreen() {
    return {.vertices = {{{-1, -1, 1}}, {{3, -1, 1}}, {{-1, 3, 1}}}, .triangles = {{0, 1, 2}}};
}

} // namespace

// Qt 3D needs its root let go first, then its engine, and the surface last.
struct Renderer::Parts {
    /// Returns whether it had to make a batch.
    bool muster(std::span<const Troop> troops);

    struct Quarters {
        std::optional<Batch> seen;
        std::optional<Batch> shadows;
    };

    QOffscreenSurface surface;
    ReadBack readBack;
    Qt3DCore::QAspectEngine engine;
    Qt3DCore::QEntityPtr root{new Qt3DCore::QEntity};
    FrameGraph graph{root.data(), &surface};
    JointTexture joints{root.data()};
    Uniforms uniforms{graph, joints};
    Effects effects{root.data()};
    Batch sky{root.data(), wholeScreen(), effects.screen(Pass::Sky)};
    Batch ink{root.data(), wholeScreen(), effects.screen(Pass::Ink)};
    std::map<std::shared_ptr<const DrawnMesh>, Quarters> quarters;
};

bool Renderer::Parts::muster(std::span<const Troop> troops) {
    std::erase_if(quarters, [](const auto& entry) { return entry.first.use_count() == 1; });
    std::map<const DrawnMesh*, const Troop*> present;
    for (const Troop& troop : troops) {
        present[troop.mesh.get()] = &troop;
        quarters[troop.mesh];
    }
    bool made = false;
    for (auto& entry : quarters) {
        const DrawnMesh& mesh = *entry.first;
        const auto fill = [&](std::optional<Batch>& batch, std::vector<Instance> Troop::* list,
                              auto effect) {
            const Troop* troop = present[&mesh];
            const auto instances = troop != nullptr ? troop->*list : std::span<const Instance>();
            if (!batch && !instances.empty()) {
                batch.emplace(root.data(), mesh, (effects.*effect)(mesh));
                made = true;
            }
            if (batch) {
                batch->setInstances(instances);
            }
        };
        fill(entry.second.seen, &Troop::seen, &Effects::seen);
        if (!mesh.isFaint()) {
            fill(entry.second.shadows, &Troop::shadows, &Effects::shadow);
        }
    }
    return made;
}

Renderer::Renderer() : parts_(std::make_unique<Parts>()) {
    Parts& parts = *parts_;
    parts.surface.create();
    parts.engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
    parts.engine.registerAspect(new Qt3DCore::QCoreAspect);
    parts.engine.registerAspect(new Qt3DRender::QRenderAspect);
    parts.engine.setRootEntity(parts.root);
}

Renderer::~Renderer() {
    parts_->engine.setRootEntity({});
}

QImage Renderer::draw(const Picture& picture, QSize pixels) {
    Parts& parts = *parts_;
    pixels = (QSizeF(pixels) * picture.quality.resolution).toSize().expandedTo({1, 1});
    parts.uniforms.show(picture, pixels);
    parts.joints.set(picture.joints);
    const bool recruited = parts.muster(picture.troops);
    const bool resized = parts.graph.fit(pixels, picture.quality);
    // Qt 3D takes a frame to load what is new, and another to tell of a new texture's handle.
    for (int frames = resized ? 3 : recruited ? 2 : 1; frames > 0; --frames) {
        parts.engine.processFrame();
    }
    return parts.readBack.read(parts.graph.output()->handle().toUInt(), pixels);
}

} // namespace populace
