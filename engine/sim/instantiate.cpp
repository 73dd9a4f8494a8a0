#include "sim/instantiate.h"

#include "bodies/motion/mocap.h"
#include "core/language.h"
#include "schema/describe.h"
#include "sim/forces/setting_up.h"
#include "sim/minds/schooling.h"
#include "sim/minds/things.h"
#include "world/clips.h"
#include "world/lineage.h"
#include "world/members.h"

#include <functional>
#include <ranges>

namespace populace {
namespace {

std::uint32_t badgeOfSpecies(std::uint32_t species) {
    return 4U << (species % 30);
}

std::optional<std::uint32_t> indexIn(const auto& sorted, const std::string& id, auto idOf) {
    const auto found = std::ranges::lower_bound(sorted, id, {}, idOf);
    if (found == sorted.end() || std::invoke(idOf, *found) != id) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(found - sorted.begin());
}

/// Turns authored agents into rows of the state's arrays.
class Recruiter {
public:
    /// Gives `nobody` for an id that no agent has.
    using AgentNamed = std::function<Inhabitant(const std::string&)>;

    Recruiter(State& state, const World& world, AgentNamed agentNamed)
        : state_(state), world_(world), agentNamed_(std::move(agentNamed)) {}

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
    std::optional<std::uint32_t> speciesNamed(const std::string& id) const {
        return indexIn(state_.species, id, std::identity());
    }

    Rule ruleOf(const Feeling& feeling, const Social& social) const {
        Rule rule{Rule::Scope::Visitor, 0, feeling.toward, feeling.value,
                  feeling.magnetism.value_or(social.magnetism)};
        if (sameLetters(feeling.toward, everyAvatar)) {
            rule.scope = Rule::Scope::Avatars;
        } else if (const auto species = speciesNamed(feeling.toward)) {
            rule.scope = Rule::Scope::Species;
            rule.target = *species;
        } else if (const Inhabitant agent = agentNamed_(feeling.toward); agent != nobody) {
            rule.scope = Rule::Scope::Agent;
            rule.target = agent;
        }
        return rule;
    }

    /// A feeling toward a species goes toward all that extend it. The nearer kin is the more
    /// specific, and a rule has fewer descendants than its ancestor's, so those come first.
    void extendToKin(std::vector<Rule>& rules) {
        std::vector<std::pair<std::size_t, Rule>> extended;
        for (Rule rule : rules) {
            if (rule.scope == Rule::Scope::Species) {
                const auto [kin, fresh] = descendants_.try_emplace(rule.target);
                if (fresh) {
                    kin->second = descendantsOf(world_, rule.toward);
                }
                for (const std::string& id : kin->second) {
                    rule.target = speciesNamed(id).value_or(rule.target);
                    extended.emplace_back(kin->second.size(), rule);
                }
            }
        }
        std::ranges::stable_sort(extended, {}, &std::pair<std::size_t, Rule>::first);
        std::ranges::copy(std::views::values(extended), std::back_inserter(rules));
    }

    void giveTemper(Identity& identity, const Agent& agent) {
        Temper temper{agent.social, agent.adaptation, agent.flock};
        identity.interest = agent.social.adapts ? visitorBadge : 0;
        // An agent's own feelings follow its species' in the list, and must come first here.
        for (const Feeling& feeling : agent.feelings | std::views::reverse) {
            temper.rules.push_back(ruleOf(feeling, agent.social));
        }
        extendToKin(temper.rules);
        for (const Rule& rule : temper.rules) {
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
        if (const Role* role = state_.plugins->findRole(agent.role.text(kindKey))) {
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
    const World& world_;
    AgentNamed agentNamed_;
    std::map<std::uint32_t, std::vector<std::string>> descendants_;
    std::map<Temper, std::uint32_t> tempers_;
    std::map<std::string, Troupe> troupes_;
};

void takeClips(State& state, const Project& project) {
    for (const auto& [handle, record] : project.world.all(Kind::Clip)) {
        const auto asset = project.assets.find(record->text(idKey));
        if (asset == project.assets.end()) {
            continue;
        }
        const ClipEntry entry = clipEntryOf(project, handle);
        state.clipSeconds[entry.id] = static_cast<float>(playedSecondsOf(*asset->second, entry));
        if (entry.cut.travel == ClipCut::Travel::Agent) {
            const auto mocap = mocapOf(*asset->second, entry);
            state.clipPaces[entry.id] = mocap ? mocap->pace : 0;
        }
    }
}

/// Counts without making anyone, so that a refusal is quick.
std::optional<Diagnostic> overcrowding(const World& world, Random random) {
    std::size_t agents = world.all(Kind::Agent).size();
    if (agents > mostAgents) {
        return error(say("a world holds at most {} agents", mostAgents));
    }
    for (const auto& [handle, record] : world.all(Kind::Population)) {
        const std::string& id = record->text(idKey);
        agents += membersLeftIn(outlineOf(*record, random[id]));
        if (agents > mostAgents) {
            return Diagnostic{.severity = Severity::Error,
                              .message = say("{} takes the world past the limit of {} agents; "
                                             "lower its count or density",
                                             inQuotes(id), mostAgents),
                              .entity = id};
        }
    }
    return std::nullopt;
}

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
    if (const auto fault = overcrowding(world, randomOf(world, beginning.seed))) {
        return located({*fault}, project);
    }
    State state;
    state.plugins = &plugins;
    state.seed = beginning.seed;
    state.random = randomOf(world, beginning.seed);
    for (const auto& [handle, record] : world.all(Kind::Species)) {
        state.species.push_back(record->text(idKey));
    }
    std::ranges::sort(state.species);
    takeScenery(state, project);
    takeClips(state, project);
    state.memory = std::move(beginning.memory);
    std::ranges::stable_sort(state.memory.recollections, {}, [](const Recollection& one) {
        return std::tie(one.agent, one.visitor);
    });

    const Cast cast = castOf(world, *state.scenery, state.random);
    reserveFor(state, cast.members.size());
    Recruiter recruiter(state, world, [&](const std::string& id) {
        return indexIn(cast.members, id, &CastMember::id).value_or(nobody);
    });
    std::vector<Pupil> pupils;
    AgentTexts forces;
    for (const CastMember& member : cast.members) {
        const Agent agent = agentOf(world, member, state.random);
        if (!agent.mind.empty()) {
            pupils.push_back({state.size(), agent.mind});
        }
        if (!agent.forces.empty()) {
            forces.emplace_back(state.size(), agent.forces);
        }
        recruiter.add(member, agent);
    }
    recruiter.finish();
    state.agents = state.size();
    takeForces(state, project, forces);
    giveMinds(state, project, pupils);
    return {std::move(state), located(cast.faults, project)};
}

void sketchIn(State& state, const World& world, CastMember member) {
    const Inhabitant index = state.find(member.id);
    if (index == nobody) {
        return;
    }
    const Vec3 spot = state.kinetics[index].position;
    member.heading = degrees(state.kinetics[index].heading);
    Agent agent = agentOf(world, member, state.random);
    const auto pins = [](const Record* tweak) {
        return tweak->find(keyOf<&Tweak::position>()) != nullptr;
    };
    if (member.number != 0 && std::ranges::none_of(member.tweaks, pins)) {
        agent.position = spot;
    }
    placeByHand(member, agent, *state.scenery);
    Recruiter(state, world, [&](const std::string& id) {
        return state.find(id);
    }).add(member, agent);
    replaceWithLast(state, index);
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
    takeThings(state, project);
    takeForces(state, project, agentTextsOf(state));
    if (!state.minds.curricula.empty()) {
        giveMinds(state, project, pupilsOf(state));
    }
}

} // namespace populace
