#include "sim/commands.h"

#include "core/overloaded.h"
#include "sim/cast.h"
#include "sim/instantiate.h"
#include "spatial/occupancy.h"

#include <fmt/core.h>

namespace populace {
namespace {

Traits avatarTraits(const Settings& settings, const std::string& id) {
    Traits traits;
    traits.genes = drawnGenes(Random()[id]); // A visitor looks the same in every world.
    traits.motion.maxSpeed = visitorTopSpeed;
    traits.vision = {settings.avatars.distance, settings.avatars.halfAngle};
    return traits;
}

/// The free ground nearest to where a visitor wants to be. One who names a spot gets it even if
/// somebody stands there, since a visit must play as it was written.
Placement placeFor(const State& state, const Body& body, const std::optional<Placement>& wanted) {
    constexpr float furthest = 100;
    const Vec2 start =
        state.scenery->ground()
            .widened(-body.radius)
            .nearestTo(wanted ? onGround(wanted->position) : entryOf(state.settings));
    Occupancy taken;
    for (Inhabitant one = 0; one < state.size() && !wanted; ++one) {
        if (state.isPresent(one) &&
            Area::around(start, furthest).holds(onGround(state.kinetics[one].position))) {
            taken.add(state.uprightOf(one));
        }
    }
    const auto at = [&](Vec2 point) { return standingAt(body, point, 0, *state.scenery); };
    const auto free = freeSpotNear(start, 0.25F, furthest, [&](Vec2 point) {
        return state.scenery->isFree(at(point)) && !taken.overlapped(at(point));
    });
    return {at(free.value_or(start)).position,
            wrapped(wanted ? wanted->heading : radians(state.settings.entry.heading))};
}

Result<Inhabitant> enter(State& state, const Enter& command) {
    Inhabitant visitor = state.find(command.id);
    if (visitor != nobody && state.isPresent(visitor)) {
        return error(fmt::format("{} is already in the world; give the visitor another id",
                                 inQuotes(command.id)));
    }
    if (visitor == nobody && state.size() - state.agents >= mostVisitors) {
        return error(fmt::format("a run admits at most {} visitors", mostVisitors));
    }
    const Traits traits = avatarTraits(state.settings, command.id);
    const Placement at = placeFor(state, traits.body, command.at);
    if (visitor == nobody) {
        visitor = addInhabitant(state, command.id, traits, at);
        state.identities[visitor].badge = visitorBadge;
        state.helms.emplace_back();
    }
    state.kinetics[visitor] = {
        .position = at.position, .look = atHeight(direction(at.heading), 0), .heading = at.heading};
    state.reactions[visitor].mode = Mode::Visitor;
    state.helms[visitor - state.agents] = {.heading = at.heading};
    return visitor;
}

Result<Inhabitant> withHelm(State& state, Inhabitant visitor,
                            const std::function<void(Helm&)>& change) {
    if (!state.isVisitor(visitor) || visitor >= state.size() || !state.isPresent(visitor)) {
        return error("that visitor is not in the world");
    }
    change(state.helms[visitor - state.agents]);
    return visitor;
}

Result<Inhabitant> steer(State& state, const Steer& command) {
    constexpr float absurd = 1e6F;
    if (!(glm::length(command.velocity) < absurd && std::abs(command.heading) < absurd)) {
        return error("a visitor's velocity and heading must be ordinary numbers");
    }
    return withHelm(state, command.visitor, [&](Helm& helm) {
        helm.velocity = noLongerThan(command.velocity, visitorTopSpeed);
        helm.heading = wrapped(command.heading);
    });
}

Result<Inhabitant> makeGesture(State& state, const MakeGesture& command) {
    return withHelm(state, command.visitor, [&](Helm& helm) {
        if (state.tick >= helm.gesturesUntil) { // One is finished before the next begins.
            helm.gesture = command.gesture;
            helm.gesturesUntil = state.tick + ticksIn(gestureSeconds);
            state.kinetics[command.visitor].action = Action::None;
        }
    });
}

Inhabitant reshape(State& state, const Project& project) {
    takeScenery(state, project);
    // Whoever the change has left inside a solid, or off the ground, steps out of it.
    for (Inhabitant one = 0; one < state.size(); ++one) {
        const Body& body = state.roster[one].body;
        Vec3& position = state.kinetics[one].position;
        const auto at = [&](Vec2 point) {
            return standingAt(body, point, position.y, *state.scenery);
        };
        const Vec2 start =
            state.scenery->ground().widened(-body.radius).nearestTo(onGround(position));
        if (state.scenery->solidAt(at(start)) != nullptr ||
            !state.scenery->ground().holds(onGround(position))) {
            position = at(freeSpotNear(start, 0.1F, 1000,
                                       [&](Vec2 point) { return state.scenery->isFree(at(point)); })
                              .value_or(start))
                           .position;
        }
    }
    return nobody;
}

} // namespace

Result<Inhabitant> carryOut(State& state, const Command& command) {
    using Outcome = Result<Inhabitant>;
    return std::visit(
        Overloaded{[&](const Enter& it) { return enter(state, it); },
                   [&](const Steer& it) { return steer(state, it); },
                   [&](const MakeGesture& it) { return makeGesture(state, it); },
                   [&](const PullFace& it) {
                       return withHelm(state, it.visitor, [&](Helm& helm) { helm.mood = it.mood; });
                   },
                   [&](const Leave& it) {
                       return withHelm(state, it.visitor, [&](Helm&) {
                           state.reactions[it.visitor].mode = Mode::Absent;
                       });
                   },
                   [&](const Reshape& it) { return Outcome(reshape(state, *it.project)); }},
        command);
}

} // namespace populace
