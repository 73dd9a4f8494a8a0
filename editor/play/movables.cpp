#include "play/movables.h"

#include "asset/shapes.h"
#include "figures/meshes.h"
#include "props/furnishing.h"
#include "sim/minds/showing.h"

namespace populace {

void Movables::take(const Project& project, const State& state) {
    movables_.clear();
    for (const PropPose& pose : propPosesOf(state)) {
        if (const Record* record = project.world.find(Kind::Prop, pose.id)) {
            auto prop = resolve<Prop>(*record, state.random[pose.id]);
            prop.position = {};
            prop.heading = 0;
            const bool imported = prop.shape == Shape::Model && project.assets.contains(prop.model);
            movables_.push_back({furnishingOf(prop, project.assets).shown,
                                 imported ? project.assets.at(prop.model) : nullptr, pose});
        }
    }
}

void Movables::draw(const Showing& showing, Picture& picture) {
    for (Movable& one : movables_) {
        const auto live =
            std::ranges::lower_bound(showing.props, one.authored.id, {}, &PropPose::id);
        PropPose pose =
            live != showing.props.end() && live->id == one.authored.id ? *live : one.authored;
        if (pose.holder < showing.figures.size()) {
            const Figure& holder = showing.figures[pose.holder];
            pose.position = holder.position +
                            atHeight(fromBody(onGround(pose.position), direction(holder.heading)),
                                     pose.position.y);
            pose.heading += holder.heading;
        }
        if (one.pieces.empty() || pose.position != one.drawn.position ||
            pose.heading != one.drawn.heading) {
            one.drawn = pose;
            one.pieces =
                piecesOf(placedAt(one.mesh, pose.position, pose.heading), Surface::Solid,
                         one.model ? std::span(one.model->images) : std::span<const Image>(),
                         one.model != nullptr);
        }
        for (const auto& piece : one.pieces) {
            picture.troops.push_back({piece, std::vector<Instance>(1), std::vector<Instance>(1)});
        }
    }
}

} // namespace populace
