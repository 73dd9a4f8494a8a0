#include "sim/phases/roles.h"

#include "sim/cast.h"
#include "sim/parallel.h"
#include "sim/senses.h"

namespace populace {
namespace {

class StateStage final : public Stage {
public:
    StateStage(const State& state, const Crowd& crowd) : state_(state), crowd_(crowd) {}

    double now() const override { return secondsAt(state_.tick); }
    float step() const override { return tickSeconds; }

    Presence presence(std::uint32_t inhabitant) const override {
        const Kinetics& body = state_.kinetics[inhabitant];
        const Physique& physique = state_.physiques[inhabitant];
        return {inhabitant,      onGround(body.position), direction(body.heading),
                physique.radius, physique.maxSpeed,       state_.isVisitor(inhabitant)};
    }

    std::vector<Presence> around(std::uint32_t inhabitant, float range) const override {
        std::vector<Presence> others;
        for (const Inhabitant other :
             inhabitantsNear(crowd_, state_, state_.kinetics[inhabitant].position, range)) {
            if (other != inhabitant) {
                others.push_back(presence(other));
            }
        }
        return others;
    }

    std::vector<Fence> fences(std::uint32_t inhabitant, float range) const override {
        const Upright body = state_.uprightOf(inhabitant);
        std::vector<std::uint32_t> near;
        state_.scenery->barriersNear(Area::around(onGround(body.position), range), near);
        std::vector<Fence> found;
        for (const std::uint32_t index : near) {
            const Barrier& barrier = state_.scenery->barriers()[index];
            if (barrier.isLevelWith(body.position.y, body.stature) &&
                barrier.distanceTo(onGround(body.position)) <= range) {
                found.push_back({barrier.from, barrier.to, barrier.radius});
            }
        }
        return found;
    }

    bool looksAt(std::uint32_t watcher, std::uint32_t inhabitant) const override {
        return static_cast<bool>(look(state_, watcher, inhabitant));
    }

    bool inPlainView(std::uint32_t a, std::uint32_t b) const override {
        return state_.scenery->hider(eyeOf(state_, a), eyeOf(state_, b)) == nullptr;
    }

    /// They stand in rings, each a body's width further out.
    std::uint32_t standingRoom(std::uint32_t inhabitant, float range,
                               std::uint32_t enough) const override {
        const Body visitor;
        const Scenery& scenery = *state_.scenery;
        const Upright own = state_.uprightOf(inhabitant);
        const float width = 2 * visitor.radius;
        std::uint32_t room = 0;
        for (float out = own.radius + visitor.radius; out <= range && room < enough;) {
            const float places = std::floor(2 * pi * out / width);
            for (int place = 0; place < static_cast<int>(places); ++place) {
                const Vec2 way = direction(2 * pi * static_cast<float>(place) / places);
                const Upright body =
                    standingAt(visitor, onGround(own.position) + out * way, 0, scenery);
                const Vec3 eye = body.position + Vec3(0, eyeLevel * body.stature, 0);
                if (scenery.isFree(body) &&
                    scenery.hider(eye, eyeOf(state_, inhabitant)) == nullptr) {
                    ++room;
                }
            }
            out += width;
        }
        return std::min(room, enough);
    }

    float clipSeconds(const std::string& clip) const override {
        const auto found = state_.clipSeconds.find(clip);
        return found == state_.clipSeconds.end() ? stockDanceSeconds : found->second;
    }

    Random random(std::uint32_t inhabitant) const override {
        return state_.randomOf(inhabitant)["role"];
    }

private:
    const State& state_;
    const Crowd& crowd_;
};

void obey(const Cue& cue, const State& state, Inhabitant agent, Intent& intent) {
    switch (cue.act) {
    case Cue::Act::Routine:
        break;
    case Cue::Act::Move:
        intent = {.velocity = atHeight(cue.velocity, 0)};
        break;
    case Cue::Act::Stand:
        intent = {.face = cue.face,
                  .attend = cue.face,
                  .action = cue.rooted ? Action::Still : Action::None,
                  .rooted = cue.rooted};
        break;
    case Cue::Act::Perform:
        intent = performing(state, agent, cue.face, cue.rooted);
        break;
    }
}

} // namespace

void playRoles(State& state, const Crowd& crowd, Intents& intents) {
    const StateStage stage(state, crowd);
    for (Troupe& troupe : state.troupes) {
        forRuns(static_cast<std::uint32_t>(troupe.agents.size()), 64, [&](Run run) {
            std::vector<Player> players;
            for (std::uint32_t i = run.begin; i < run.end; ++i) {
                players.push_back({troupe.agents[i], troupe.settings[i].get(),
                                   troupe.memory.data() + i * troupe.role.memoryBytes});
            }
            std::vector<Cue> cues(players.size());
            troupe.role.act(stage, players, cues);
            for (std::size_t i = 0; i < players.size(); ++i) {
                obey(cues[i], state, players[i].agent, intents[players[i].agent]);
            }
        });
    }
}

std::vector<std::pair<Inhabitant, std::string>> reviewRoles(const State& state, std::size_t most) {
    Crowd crowd;
    sortCrowd(crowd, state);
    const StateStage stage(state, crowd);
    std::vector<std::pair<Inhabitant, std::string>> faults;
    for (const Troupe& troupe : state.troupes) {
        const auto review = troupe.role.review;
        for (std::size_t i = 0; review != nullptr && i < troupe.agents.size(); ++i) {
            std::string fault = review(stage, {troupe.agents[i], troupe.settings[i].get()});
            if (!fault.empty() && faults.size() < most) {
                faults.emplace_back(troupe.agents[i], std::move(fault));
            }
        }
    }
    return faults;
}

std::string explainRole(const State& state, Inhabitant agent) {
    for (const Troupe& troupe : state.troupes) {
        const auto found = std::ranges::lower_bound(troupe.agents, agent);
        if (found != troupe.agents.end() && *found == agent) {
            const auto i = static_cast<std::size_t>(found - troupe.agents.begin());
            const auto kept = std::span(troupe.memory)
                                  .subspan(i * troupe.role.memoryBytes, troupe.role.memoryBytes);
            std::vector<std::byte> memory(kept.begin(), kept.end());
            Crowd crowd;
            sortCrowd(crowd, state);
            return troupe.role.explain(StateStage(state, crowd),
                                       {agent, troupe.settings[i].get(), memory.data()});
        }
    }
    return {};
}

} // namespace populace
