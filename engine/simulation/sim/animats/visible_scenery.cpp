#include "sim/animats/visible_scenery.h"

#include "asset/shapes.h"
#include "core/language.h"
#include "props/prop_geometry.h"
#include "props/prop_resolver.h"
#include "schema/describe.h"
#include "sim/forces/force_reports.h"

namespace populace {

VisibleScenery::VisibleScenery(const State& state, const Project& project) {
    const auto modelCalled = [&](const std::string& id) {
        const auto found = project.assets.find(id);
        return found != project.assets.end() ? found->second : nullptr;
    };
    const auto addFixed = [&](const Mesh& mesh, const auto& model, const std::string& id) {
        fixed_.add(mesh, model, id);
        centres_[id] = boundingBoxOf(mesh).centre();
    };
    if (const auto ground = modelCalled(state.settings.ground.model)) {
        fixed_.add(ground->mesh, ground, "");
    }
    const PropResolver resolveProp(project.world, project.assets, state.random);
    for (const Handle handle : inOriginalOrder(project.world, {Kind::Wall, Kind::Prop})) {
        const Record& record = *project.world.find(handle);
        if (handle.kind == Kind::Wall) {
            const auto wall = resolve<Wall>(record, state.random[originalIdOf(record)]);
            addFixed(meshOf(wall, state.scenery->baseOf(wall)), nullptr, wall.id);
            continue;
        }
        Prop prop = resolveProp(record);
        const auto model = prop.shape == Shape::Model ? modelCalled(prop.model) : nullptr;
        const PhysicsState* body = state.forces.body(prop.id);
        if (body == nullptr && prop.moves()) {
            prop.position = {};
            prop.heading = 0;
        }
        Mesh mesh = buildPropGeometry(prop, project.assets).visible;
        for (Vertex& vertex : body != nullptr ? mesh.vertices : std::span<Vertex>()) {
            vertex.position = glm::conjugate(body->rotation) * (vertex.position - body->position);
        }
        if (body != nullptr || prop.moves()) {
            movables_[prop.id].add(mesh, model, prop.id);
            movables_[prop.id].finish();
        } else {
            addFixed(mesh, model, prop.id);
        }
    }
    fixed_.finish();
    for (std::size_t colour = 0; colour < blocks_.size(); ++colour) {
        blocks_[colour].add(box({}, Vec3(blockSide), blockColours[colour]), nullptr,
                            say("a block"));
        blocks_[colour].finish();
    }
}

const ColouredMesh* VisibleScenery::movable(const std::string& id) const {
    const auto found = movables_.find(id);
    return found != movables_.end() ? &found->second : nullptr;
}

} // namespace populace
