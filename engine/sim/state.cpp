#include "sim/state.h"

#include "core/serialize.h"

namespace populace {
namespace {

static_assert(sizeof(Kinematics) == 64 && sizeof(RoutineProgress) == 32 && sizeof(Reaction) == 64 &&
                  sizeof(Path) == 48 && sizeof(PropState) == 32 && sizeof(MindInstance) == 80,
              "a new member must leave no padding");

static_assert(sizeof(PhysicsState) == 112 && sizeof(ClampRecord) == 12, "nor may one of these");

template <class T>
Random hashBytes(Random digest, const std::vector<T>& items) {
    return digest[std::string_view(reinterpret_cast<const char*>(items.data()),
                                   items.size() * sizeof(T))];
}

Senses sensesOf(const Traits& traits) {
    // Rounding must not leave a blind spot behind one that sees all round.
    const float edge =
        traits.vision.halfAngle >= 180 ? -2 : cosine(radians(traits.vision.halfAngle));
    return {traits.vision.distance, edge * std::abs(edge), traits.hearing.radius,
            traits.hearing.loud};
}

BodyLimits bodyLimitsOf(const Traits& traits) {
    const Motion& motion = traits.motion;
    return {traits.body.radius,
            traits.body.stature(),
            motion.maxSpeed,
            motion.maxAcceleration,
            radians(motion.maxTurnSpeed),
            radians(motion.maxTurnAcceleration),
            motion.sidestep * motion.maxSpeed,
            motion.tolerance};
}

} // namespace

Inhabitant State::find(std::string_view id) const {
    const auto visitors = roster.begin() + agents;
    auto found = std::ranges::lower_bound(roster.begin(), visitors, id, {}, &Profile::id);
    if (found == visitors || found->id != id) {
        found = std::ranges::find(visitors, roster.end(), id, &Profile::id);
    }
    return found == roster.end() ? nobody : static_cast<Inhabitant>(found - roster.begin());
}

const InputState* State::inputStateOf(Inhabitant one) const {
    if (isVisitor(one)) {
        return &inputStates[one - agents];
    }
    const auto found = std::ranges::find(possessions, one, &Possession::agent);
    return found == possessions.end() ? nullptr : &found->inputState;
}

Inhabitant addInhabitant(State& state, const std::string& id, const Traits& traits,
                         const Placement& at) {
    const float heading = wrapped(at.heading);
    std::shared_ptr<const Style>& style = state.styles[traits];
    style = style ? style : std::make_shared<const Style>(traits);
    state.roster.push_back({.id = id,
                            .body = traits.body,
                            .vision = traits.vision,
                            .hearing = traits.hearing.radius,
                            .genes = traits.genes,
                            .style = style,
                            .dance = traits.animation.dance});
    state.identities.push_back({.travel = traits.body.travel});
    state.tallest = std::max(state.tallest, traits.body.stature());
    state.allWalk = state.allWalk && traits.body.travel == Locomotion::Walk;
    state.bodyLimits.push_back(bodyLimitsOf(traits));
    state.senses.push_back(sensesOf(traits));
    state.routines.push_back({at.position, heading});
    state.kinematics.push_back(
        {.position = at.position, .look = atHeight(direction(heading), 0), .heading = heading});
    state.routineProgress.emplace_back();
    state.reactions.emplace_back();
    return state.size() - 1;
}

void replaceWithLast(State& state, Inhabitant replaced) {
    const auto replace = [&](auto&... arrays) {
        ((arrays[replaced] = std::move(arrays.back()), arrays.pop_back()), ...);
    };
    replace(state.roster, state.identities, state.bodyLimits, state.senses, state.routines,
            state.kinematics, state.routineProgress, state.reactions);
}

std::uint64_t hashOf(const State& state) {
    Random digest = state.random[static_cast<std::uint64_t>(state.tick)];
    digest = hashBytes(digest, state.kinematics);
    digest = hashBytes(digest, state.routineProgress);
    digest = hashBytes(digest, state.reactions);
    digest = hashBytes(digest, state.paths);
    digest = hashBytes(digest, state.inputStates);
    digest = hashBytes(digest, state.contacts);
    if (!state.possessions.empty()) {
        digest = hashBytes(digest, state.possessions);
    }
    for (const RoleGroup& roleGroup : state.roleGroups) {
        digest = hashBytes(digest, roleGroup.memory);
    }
    if (const Minds& minds = state.minds; !minds.instances.empty()) {
        digest = hashBytes(hashBytes(hashBytes(digest, minds.propStates), minds.instances),
                           minds.memory);
        for (const Demonstration& shown : minds.demonstrations) {
            digest = hashBytes(digest, shown.examples);
        }
    }
    if (state.settings.visitors.carrying) {
        digest = hashBytes(digest, state.minds.propStates);
    }
    for (const BuildingBlock& block : listOf(state.blocks)) {
        digest = digest[serialize(block)];
    }
    if (state.forces.fields) {
        digest = hashBytes(hashBytes(digest, state.forces.movers), state.forces.clampRecords);
    }
    for (const Recollection& one : state.memory.recollections) {
        digest = digest[one.agent][one.visitor][std::bit_cast<std::uint64_t>(one.shift)];
    }
    return digest.bits();
}

} // namespace populace
