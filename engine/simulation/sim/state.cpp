#include "sim/state.h"

#include "sim/state_members.h"
#include "world/references.h"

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

Inhabitant findNewcomer(const Street& street, std::string_view id) {
    const auto member = street.streams.empty() ? std::nullopt : splitMemberId(std::string(id));
    for (std::size_t i = 0; member && i < street.progress.size(); ++i) {
        if (street.streams[i].id == member->first) {
            const auto found =
                std::ranges::equal_range(street.progress[i].present, member->second, {},
                                         [](const auto& entry) { return entry[0]; });
            return found.empty() ? nobody : found.front()[1];
        }
    }
    return nobody;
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
    if (const Inhabitant newcomer = findNewcomer(street, id); newcomer != nobody) {
        return newcomer;
    }
    return visitorIndex.find(roster, id).value_or(nobody);
}

const InputState* State::inputStateOf(Inhabitant one) const {
    if (isVisitor(one)) {
        return &inputStates[one - agents];
    }
    const auto found = std::ranges::find(possessions, one, &Possession::agent);
    return found == possessions.end() ? nullptr : &found->inputState;
}

std::size_t State::agentsPresent() const {
    std::size_t count = residents();
    for (const StreamProgress& progress : street.progress) {
        count += progress.present.size();
    }
    return count;
}

Profile profileOf(const State& state, const std::string& id, const Traits& traits) {
    const auto shared = state.styles.find(traits);
    return {.id = id,
            .body = traits.body,
            .vision = traits.vision,
            .hearing = traits.hearing.radius,
            .genes = traits.genes,
            .style = shared != state.styles.end() ? shared->second
                                                  : std::make_shared<const Style>(traits),
            .dance = traits.animation.dance,
            .variety = traits.variety};
}

void embody(State& state, Inhabitant one, const Traits& traits, const Placement& at) {
    const float heading = wrapped(at.heading);
    state.identities[one].travel = traits.body.travel;
    state.tallest = std::max(state.tallest, traits.body.stature());
    state.widest = std::max(state.widest, traits.body.radius);
    state.allWalk = state.allWalk && traits.body.travel == Locomotion::Walk;
    state.bodyLimits[one] = bodyLimitsOf(traits);
    state.senses[one] = sensesOf(traits);
    state.routines[one].home = at.position;
    state.routines[one].homeHeading = heading;
    state.kinematics[one] = {
        .position = at.position, .look = atHeight(direction(heading), 0), .heading = heading};
    state.traffic[one] = {.mark = onGround(at.position), .progressed = state.tick};
}

Inhabitant addInhabitant(State& state, const std::string& id, const Traits& traits,
                         const Placement& at) {
    forEachInhabitantArray(state, [](auto& array) { array.emplace_back(); });
    state.roster.back() = profileOf(state, id, traits);
    state.styles.try_emplace(traits, state.roster.back().style);
    embody(state, state.size() - 1, traits, at);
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
