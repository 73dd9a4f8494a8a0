#include "sim/instantiate.h"

#include "schema/describe.h"
#include "sim/cast.h"

#include <fmt/core.h>

#include <functional>
#include <ranges>

namespace populace {
namespace {

std::uint32_t badgeOfSpecies(std::uint32_t species) {
    return 4U << (species % 30);
}

/// Turns authored agents into rows of the state's arrays.
class Recruiter {
public:
    Recruiter(State& state, const World& world, const Cast& cast, const Plugins& plugins)
        : state_(state), cast_(cast), plugins_(plugins) {
        for (const auto& [handle, record] : world.all(Kind::Species)) {
            species_.push_back(record->text(idKey));
        }
        std::ranges::sort(species_);
    }

    void add(const CastMember& member, const Agent& agent) {
        const Inhabitant index =
            addInhabitant(state_, agent.id, agent, {member.body.position, radians(member.heading)});
        Identity& identity = state_.identities[index];
        if (const auto species = speciesNamed(agent.species)) {
            identity.species = static_cast<std::int32_t>(*species);
            identity.badge = badgeOfSpecies(*species);
        }
        giveTemper(identity, agent);
        giveHabit(index, agent);
        giveRole(index, agent);
    }

    void finish() {
        for (const Temper& temper : state_.tempers) {
            for (const Rule& rule : temper.rules) {
                if (rule.scope == Rule::Scope::Agent) {
                    state_.identities[rule.target].badge |= namedBadge;
                }
            }
        }
        std::uint32_t interests = 0;
        for (const Identity& identity : state_.identities) {
            interests |= identity.interest;
        }
        for (Inhabitant agent = 0; agent < state_.size(); ++agent) {
            if ((state_.identities[agent].badge & interests) != 0) {
                state_.notableAgents.push_back(agent);
            }
        }
        for (auto& [kind, troupe] : troupes_) {
            troupe.memory.resize(troupe.agents.size() * troupe.role.memoryBytes);
            state_.troupes.push_back(std::move(troupe));
        }
    }

private:
    static std::optional<std::uint32_t> indexIn(const auto& sorted, const std::string& id,
                                                auto idOf) {
        const auto found = std::ranges::lower_bound(sorted, id, {}, idOf);
        if (found == sorted.end() || std::invoke(idOf, *found) != id) {
            return std::nullopt;
        }
        return static_cast<std::uint32_t>(found - sorted.begin());
    }

    std::optional<std::uint32_t> speciesNamed(const std::string& id) const {
        return indexIn(species_, id, std::identity());
    }

    Rule ruleOf(const Feeling& feeling, const Social& social) const {
        Rule rule{Rule::Scope::Visitor, 0, feeling.toward, feeling.value,
                  feeling.magnetism.value_or(social.magnetism)};
        if (sameLetters(feeling.toward, everyAvatar)) {
            rule.scope = Rule::Scope::Avatars;
        } else if (const auto species = speciesNamed(feeling.toward)) {
            rule.scope = Rule::Scope::Species;
            rule.target = *species;
        } else if (const auto agent = indexIn(cast_.members, feeling.toward, &CastMember::id)) {
            rule.scope = Rule::Scope::Agent;
            rule.target = *agent;
        }
        return rule;
    }

    void giveTemper(Identity& identity, const Agent& agent) {
        Temper temper{agent.social, agent.adaptation, agent.flock};
        identity.interest = agent.social.adapts ? visitorBadge : 0;
        // An agent's own feelings follow its species' in the list, and must come first here.
        for (const Feeling& feeling : agent.feelings | std::views::reverse) {
            const Rule& rule = temper.rules.emplace_back(ruleOf(feeling, agent.social));
            identity.interest |= rule.scope == Rule::Scope::Species ? badgeOfSpecies(rule.target)
                                 : rule.scope == Rule::Scope::Agent ? namedBadge
                                                                    : visitorBadge;
        }
        std::ranges::stable_sort(temper.rules, {}, &Rule::scope);
        const auto [known, fresh] =
            tempers_.try_emplace(temper, static_cast<std::uint32_t>(state_.tempers.size()));
        if (fresh) {
            state_.tempers.push_back(std::move(temper));
        }
        identity.temper = known->second;
    }

    void giveHabit(Inhabitant index, const Agent& agent) {
        const Routine& routine = agent.routine;
        Habit& habit = state_.habits[index];
        habit.kind = routine.kind == RoutineKind::Route && routine.points.empty()
                         ? RoutineKind::Stand
                         : routine.kind;
        habit.speed = agent.motion.maxSpeed * routine.pace;
        habit.range = routine.range;
        habit.pause = routine.pause;
        habit.repeat = routine.repeat;
        if (habit.kind == RoutineKind::Route) {
            habit.firstPoint = static_cast<std::uint32_t>(state_.routePoints.size());
            habit.points = static_cast<std::uint32_t>(routine.points.size());
            for (const Vec3& point : routine.points) {
                state_.routePoints.push_back(
                    standingAt(agent.body, onGround(point), point.y, *state_.scenery).position);
            }
        }
        state_.roster[index].clip = routine.kind == RoutineKind::Perform ? routine.clip : "";
    }

    void giveRole(Inhabitant index, const Agent& agent) {
        if (const Role* role = plugins_.findRole(agent.role.text(kindKey))) {
            Troupe& troupe = troupes_.try_emplace(role->name.key, Troupe{*role}).first->second;
            Record settings = agent.role;
            settings.erase(kindKey);
            troupe.agents.push_back(index);
            if (role->bursts) {
                state_.roster[index].dance = Dance::Burst;
            }
            troupe.settings.push_back(role->settings(settings, state_.randomOf(index)["role"]));
            if (std::string clip = role->clip(troupe.settings.back().get()); !clip.empty()) {
                state_.roster[index].clip = std::move(clip);
            }
        }
    }

    State& state_;
    const Cast& cast_;
    const Plugins& plugins_;
    std::vector<std::string> species_;
    std::map<Temper, std::uint32_t> tempers_;
    std::map<std::string, Troupe> troupes_;
};

void reserveFor(State& state, std::size_t agents) {
    // With room for visitors, the first of them does not double every array.
    const auto reserve = [&](auto&... arrays) { (arrays.reserve(agents + 256), ...); };
    reserve(state.roster, state.identities, state.physiques, state.senses, state.habits,
            state.kinetics, state.errands, state.reactions);
}

} // namespace

Random randomOf(const World& world, std::optional<std::uint32_t> seed) {
    return Random(seed.value_or(resolve<Settings>(world.settings()).seed));
}

Result<State> instantiate(const Project& project, const Plugins& plugins, Beginning beginning) {
    const World& world = project.world;
    if (world.all(Kind::Agent).size() > mostAgents) {
        return located({error(fmt::format("a world holds at most {} agents", mostAgents))},
                       project);
    }
    State state;
    state.random = randomOf(world, beginning.seed);
    takeScenery(state, project);
    for (const auto& [id, asset] : project.assets) {
        if (!asset->clips.empty()) {
            state.clipSeconds[id] = static_cast<float>(asset->clips.front().seconds());
        }
    }
    state.memory = std::move(beginning.memory);
    std::ranges::stable_sort(state.memory.recollections, {}, [](const Recollection& one) {
        return std::tie(one.agent, one.visitor);
    });

    const Cast cast = castOf(world, *state.scenery, state.random);
    reserveFor(state, cast.members.size());
    Recruiter recruiter(state, world, cast, plugins);
    for (const CastMember& member : cast.members) {
        recruiter.add(member, agentOf(world, member, state.random));
    }
    recruiter.finish();
    state.agents = state.size();
    return {std::move(state), located(cast.faults, project)};
}

void takeScenery(State& state, const Project& project) {
    state.settings = resolve<Settings>(project.world.settings(), state.random);
    state.scenery = std::make_shared<const Scenery>(project.world, project.assets, state.random);
    state.emitters.clear();
    for (const auto& [handle, record] : project.world.all(Kind::Emitter)) {
        state.emitters.push_back(resolve<Emitter>(*record, state.random[record->text(idKey)]));
    }
    std::ranges::sort(state.emitters, {}, &Emitter::id);
    state.ways.clear();
}

} // namespace populace
