#include "sim/phases/roles.h"

#include "sim/parallel.h"
#include "sim/perception/senses.h"
#include "sim/setup/spawn.h"

namespace populace {
namespace {

class StateStage final : public Stage {
public:
    StateStage(const State& state, const Crowd& crowd) : state_(state), crowd_(crowd) {}

    double now() const override { return secondsAt(state_.tick); }
    float step() const override { return tickSeconds; }

    Presence presence(std::uint32_t inhabitant) const override {
        const Kinematics& body = state_.kinematics[inhabitant];
        const BodyLimits& bodyLimits = state_.bodyLimits[inhabitant];
        return {inhabitant,        onGround(body.position), direction(body.heading),
                bodyLimits.radius, bodyLimits.maxSpeed,     state_.isVisitor(inhabitant)};
    }

    std::vector<Presence> around(std::uint32_t inhabitant, float range) const override {
        std::vector<Presence> others;
        for (const Inhabitant other :
             inhabitantsNear(crowd_, state_, state_.kinematics[inhabitant].position, range)) {
            const float rise =
                state_.kinematics[other].position.y - state_.kinematics[inhabitant].position.y;
            const bool onAnotherFloor = std::abs(rise) >= floorSeparation &&
                                        !state_.cylinderOf(other).airborne &&
                                        !state_.cylinderOf(inhabitant).airborne;
            if (other != inhabitant && !onAnotherFloor) {
                others.push_back(presence(other));
            }
        }
        return others;
    }

    std::vector<Fence> fences(std::uint32_t inhabitant, float range) const override {
        const BodyCylinder body = state_.cylinderOf(inhabitant);
        std::vector<Barrier> near;
        state_.scenery->barriersIn({body.position - Vec3(range, 0, range),
                                    body.position + Vec3(range, body.stature, range)},
                                   near);
        std::vector<Fence> found;
        for (const Barrier& barrier : near) {
            if (barrier.standoff(body) > 0 &&
                barrier.distanceTo(onGround(body.position)) <= range) {
                found.push_back({barrier.from, barrier.to, barrier.radius});
            }
        }
        return found;
    }

    bool looksAt(std::uint32_t watcher, std::uint32_t inhabitant) const override {
        return static_cast<bool>(testSight(state_, watcher, inhabitant));
    }

    bool inPlainView(std::uint32_t a, std::uint32_t b) const override {
        return state_.scenery->findOccluder(eyePosition(state_, a), eyePosition(state_, b)) ==
               nullptr;
    }

    /// They stand in rings, each a body's width further out.
    std::uint32_t standingRoom(std::uint32_t inhabitant, float range,
                               std::uint32_t enough) const override {
        const Body visitor;
        const Scenery& scenery = *state_.scenery;
        const BodyCylinder own = state_.cylinderOf(inhabitant);
        const float width = 2 * visitor.radius;
        std::uint32_t room = 0;
        for (float out = own.radius + visitor.radius; out <= range && room < enough;) {
            const float places = std::floor(2 * pi * out / width);
            for (int place = 0; place < static_cast<int>(places); ++place) {
                const Vec2 outward = direction(2 * pi * static_cast<float>(place) / places);
                const BodyCylinder body = standingAt(
                    visitor, onGround(own.position) + out * outward, own.position.y, scenery);
                const Vec3 eye = body.position + Vec3(0, eyeLevel * body.stature, 0);
                if (scenery.isFree(body) &&
                    scenery.findOccluder(eye, eyePosition(state_, inhabitant)) == nullptr) {
                    ++room;
                }
            }
            out += width;
        }
        return std::min(room, enough);
    }

    float clipSeconds(const std::string& clip) const override {
        const auto found = state_.clips.seconds.find(clip);
        return found == state_.clips.seconds.end() ? stockDanceSeconds : found->second;
    }

    Random random(std::uint32_t inhabitant) const override {
        return state_.randomOf(inhabitant)["role"];
    }

private:
    const State& state_;
    const Crowd& crowd_;
};

} // namespace

std::unique_ptr<const Stage> stageOf(const State& state, const Crowd& crowd) {
    return std::make_unique<const StateStage>(state, crowd);
}

void applyCue(const Cue& cue, const State& state, Inhabitant agent, Intent& intent) {
    switch (cue.act) {
    case Cue::Act::Routine:
        break;
    case Cue::Act::Move:
        intent = {.velocity = atHeight(cue.velocity, 0)};
        break;
    case Cue::Act::Stand:
        intent = {.face = cue.face,
                  .lookDirection = cue.face,
                  .action = cue.rooted ? Action::Still : Action::None,
                  .rooted = cue.rooted};
        break;
    case Cue::Act::Perform:
        intent = performIntent(state, agent, cue.face, cue.rooted);
        break;
    }
}

void restartRole(State& state, Inhabitant agent) {
    for (RoleGroup& roleGroup : state.roleGroups) {
        if (const auto found = std::ranges::equal_range(roleGroup.agents, agent); !found.empty()) {
            const auto bytes = static_cast<std::ptrdiff_t>(roleGroup.role.memoryBytes);
            std::fill_n(roleGroup.memory.begin() +
                            (found.begin() - roleGroup.agents.begin()) * bytes,
                        bytes, std::byte{});
        }
    }
}

void runRoles(State& state, const Crowd& crowd, Intents& intents) {
    const StateStage stage(state, crowd);
    for (RoleGroup& roleGroup : state.roleGroups) {
        parallelForRanges(
            static_cast<std::uint32_t>(roleGroup.agents.size()), 64, [&](SlotRange run) {
                std::vector<Player> players;
                for (std::uint32_t i = run.begin; i < run.end; ++i) {
                    if (state.isPresent(roleGroup.agents[i])) {
                        players.push_back(
                            {roleGroup.agents[i], roleGroup.settings[i].get(),
                             roleGroup.memory.data() + i * roleGroup.role.memoryBytes});
                    }
                }
                std::vector<Cue> cues(players.size());
                roleGroup.role.act(stage, players, cues);
                for (std::size_t i = 0; i < players.size(); ++i) {
                    applyCue(cues[i], state, players[i].agent, intents[players[i].agent]);
                }
            });
    }
}

std::vector<std::pair<Inhabitant, std::string>> checkRoles(const State& state, std::size_t most) {
    Crowd crowd;
    sortCrowd(crowd, state);
    const StateStage stage(state, crowd);
    std::vector<std::pair<Inhabitant, std::string>> faults;
    for (const RoleGroup& roleGroup : state.roleGroups) {
        const auto review = roleGroup.role.review;
        for (std::size_t i = 0;
             review != nullptr && i < roleGroup.agents.size() && !state.isSlot(roleGroup.agents[i]);
             ++i) {
            std::string fault = review(stage, {roleGroup.agents[i], roleGroup.settings[i].get()});
            if (!fault.empty() && faults.size() < most) {
                faults.emplace_back(roleGroup.agents[i], std::move(fault));
            }
        }
    }
    return faults;
}

std::string explainRole(const State& state, Inhabitant agent) {
    for (const RoleGroup& roleGroup : state.roleGroups) {
        const auto found = std::ranges::lower_bound(roleGroup.agents, agent);
        if (found != roleGroup.agents.end() && *found == agent) {
            const auto i = static_cast<std::size_t>(found - roleGroup.agents.begin());
            const auto kept =
                std::span(roleGroup.memory)
                    .subspan(i * roleGroup.role.memoryBytes, roleGroup.role.memoryBytes);
            std::vector<std::byte> memory(kept.begin(), kept.end());
            Crowd crowd;
            sortCrowd(crowd, state);
            return roleGroup.role.explain(StateStage(state, crowd),
                                          {agent, roleGroup.settings[i].get(), memory.data()});
        }
    }
    return {};
}

} // namespace populace
