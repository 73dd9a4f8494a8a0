#include "sim/state.h"

#include "sim/state_members.h"

namespace populace {
namespace {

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
            motion.tolerance,
            traits.body.travel == Locomotion::Walk ? motion.timeGap : 0};
}

} // namespace

State::State() = default;
State::State(const State& other) = default;
State::State(State&& other) noexcept = default;
State& State::operator=(const State& other) = default;
State& State::operator=(State&& other) noexcept = default;
State::~State() = default;

Inhabitant State::find(std::string_view id) const {
    if (const auto agent = agentIndex.find(roster, id)) {
        return *agent;
    }
    const auto found = std::ranges::find(roster.begin() + agents, roster.end(), id, &Profile::id);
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
    forEachInhabitantArray(state, [](auto& array) { array.emplace_back(); });
    state.roster.back() = {.id = id,
                           .body = traits.body,
                           .vision = traits.vision,
                           .hearing = traits.hearing.radius,
                           .genes = traits.genes,
                           .style = style,
                           .dance = traits.animation.dance,
                           .variety = traits.variety};
    state.identities.back() = {.travel = traits.body.travel};
    state.tallest = std::max(state.tallest, traits.body.stature());
    state.widest = std::max(state.widest, traits.body.radius);
    state.allWalk = state.allWalk && traits.body.travel == Locomotion::Walk;
    state.bodyLimits.back() = bodyLimitsOf(traits);
    state.senses.back() = sensesOf(traits);
    state.routines.back() = {at.position, heading};
    state.kinematics.back() = {
        .position = at.position, .look = atHeight(direction(heading), 0), .heading = heading};
    state.traffic.back() = {.mark = onGround(at.position), .progressed = state.tick};
    return state.size() - 1;
}

void replaceWithLast(State& state, Inhabitant replaced) {
    forEachInhabitantArray(state, [&](auto& array) {
        array[replaced] = std::move(array.back());
        array.pop_back();
    });
}

std::string idAfterEdit(const State& from, const State& to, const std::string& id) {
    return to.originalIds.presentOf(from.originalIds.originalOf(id));
}

void setMemory(State& state, Memory memory) {
    state.memory = state.originalIds.withPresentIds(std::move(memory));
    std::ranges::stable_sort(state.memory.recollections, {}, [](const Recollection& one) {
        return std::tie(one.agent, one.visitor);
    });
}

} // namespace populace
