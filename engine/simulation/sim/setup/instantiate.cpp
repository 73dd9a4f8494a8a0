#include "sim/setup/instantiate.h"

#include "core/language.h"
#include "schema/describe.h"
#include "sim/animats/animat_setup.h"
#include "sim/forces/force_setup.h"
#include "sim/minds/interactive_props.h"
#include "sim/minds/mind_setup.h"
#include "sim/phases/landing.h"
#include "sim/setup/clip_setup.h"
#include "sim/setup/route_spread.h"
#include "sim/state.h"
#include "sim/state_members.h"
#include "sim/street/activity_setup.h"
#include "sim/street/full_flow.h"
#include "sim/street/resident_setup.h"
#include "sim/street/stream_setup.h"
#include "world/inheritance.h"
#include "world/members.h"
#include "world/original_ids.h"

#include <functional>
#include <ranges>

namespace populace {
namespace {

std::uint32_t speciesTag(std::uint32_t species) {
    return 4U << (species % 30);
}

/// Turns authored agents into rows of the state's arrays.
class AgentBuilder {
public:
    /// Gives `nobody` for an id that no agent has.
    using AgentLookup = std::function<Inhabitant(const std::string&)>;

    AgentBuilder(State& state, const World& world, AgentLookup findAgent)
        : state_(state), world_(world), findAgent_(std::move(findAgent)) {}

    void add(const AgentSpawn& member, const Agent& agent) {
        const Inhabitant index =
            addInhabitant(state_, agent.id, agent, {member.body.position, radians(member.heading)});
        if (!agent.originalId.empty()) {
            state_.roster[index].renamedFrom =
                std::make_shared<const std::string>(agent.originalId);
        }
        Identity& identity = state_.identities[index];
        if (const auto species = speciesNamed(agent.species)) {
            identity.species = static_cast<std::int32_t>(*species);
        }
        assignSocialProfile(identity, agent);
        assignRoutine(index, agent);
        assignRole(index, agent);
    }

    void finish() {
        spreadSharedRoutes(state_, routeWidths_);
        tagFeelingTargets();
        for (auto& [kind, roleGroup] : roleGroups_) {
            roleGroup.memory.resize(roleGroup.agents.size() * roleGroup.role.memoryBytes);
            state_.roleGroups.push_back(std::move(roleGroup));
        }
    }

private:
    std::optional<std::uint32_t> speciesNamed(const std::string& id) const {
        const auto found = std::ranges::lower_bound(state_.species, id);
        if (found == state_.species.end() || *found != id) {
            return std::nullopt;
        }
        return static_cast<std::uint32_t>(found - state_.species.begin());
    }

    FeelingRule ruleOf(const Feeling& feeling, const Social& social) const {
        FeelingRule rule{FeelingRule::Scope::Visitor, 0, feeling.toward, feeling.value,
                         feeling.magnetism.value_or(social.magnetism)};
        if (equalsIgnoringCase(feeling.toward, everyAvatar)) {
            rule.scope = FeelingRule::Scope::Avatars;
        } else if (const auto species = speciesNamed(feeling.toward)) {
            rule.scope = FeelingRule::Scope::Species;
            rule.target = *species;
        } else if (const Inhabitant agent = findAgent_(feeling.toward); agent != nobody) {
            rule.scope = FeelingRule::Scope::Agent;
            rule.target = agent;
        }
        return rule;
    }

    /// A feeling toward a species also applies to the species that extend it. The nearer ancestor
    /// is the more specific and has fewer descendants, so rules with fewer descendants come first.
    void extendToDescendants(std::vector<FeelingRule>& rules) {
        std::vector<std::pair<std::size_t, FeelingRule>> extended;
        for (FeelingRule rule : rules) {
            if (rule.scope == FeelingRule::Scope::Species) {
                const auto [kin, fresh] = descendants_.try_emplace(rule.target);
                if (fresh) {
                    kin->second = speciesTree_.descendantsOf(rule.toward);
                }
                for (const std::string& id : kin->second) {
                    rule.target = speciesNamed(id).value_or(rule.target);
                    extended.emplace_back(kin->second.size(), rule);
                }
            }
        }
        std::ranges::stable_sort(extended, {}, &std::pair<std::size_t, FeelingRule>::first);
        std::ranges::copy(std::views::values(extended), std::back_inserter(rules));
    }

    /// Species share tags, so one that nobody has a feeling toward is given none.
    void tagFeelingTargets() {
        std::vector<std::uint32_t> speciesTags(state_.species.size());
        for (const SocialProfile& socialProfile : state_.socialProfiles) {
            for (const FeelingRule& rule : socialProfile.rules) {
                if (rule.scope == FeelingRule::Scope::Agent) {
                    state_.identities[rule.target].tags |= namedTag;
                } else if (rule.scope == FeelingRule::Scope::Species) {
                    speciesTags[rule.target] = speciesTag(rule.target);
                }
            }
        }
        for (Inhabitant agent = 0; agent < state_.size(); ++agent) {
            Identity& identity = state_.identities[agent];
            if (identity.species != noSpecies) {
                identity.tags |= speciesTags[static_cast<std::size_t>(identity.species)];
            }
            if (identity.tags != 0) {
                state_.notableAgents.push_back(agent);
            }
        }
    }

    void assignSocialProfile(Identity& identity, const Agent& agent) {
        SocialProfile socialProfile{agent.social, agent.adaptation, agent.flock};
        socialProfile.activities = activityRulesOf(state_.street, agent.activities);
        identity.tagMask = agent.social.adapts ? visitorTag : 0;
        // An agent's own feelings follow its species' in the list, and must come first here.
        for (const Feeling& feeling : agent.feelings | std::views::reverse) {
            socialProfile.rules.push_back(ruleOf(feeling, agent.social));
        }
        extendToDescendants(socialProfile.rules);
        for (const FeelingRule& rule : socialProfile.rules) {
            identity.tagMask |= rule.scope == FeelingRule::Scope::Species ? speciesTag(rule.target)
                                : rule.scope == FeelingRule::Scope::Agent ? namedTag
                                                                          : visitorTag;
        }
        std::ranges::stable_sort(socialProfile.rules, {}, &FeelingRule::scope);
        const auto [known, fresh] = socialProfiles_.try_emplace(
            socialProfile, static_cast<std::uint32_t>(state_.socialProfiles.size()));
        if (fresh) {
            state_.socialProfiles.push_back(std::move(socialProfile));
        }
        identity.socialProfile = known->second;
    }

    void assignRoutine(Inhabitant index, const Agent& agent) {
        const Routine& routine = agent.routine;
        RoutineSettings& routineSettings = state_.routines[index];
        routineSettings.kind = routine.kind == RoutineKind::Route && routine.points.empty()
                                   ? RoutineKind::Stand
                                   : routine.kind;
        routineSettings.speed = agent.motion.maxSpeed * routine.pace;
        routineSettings.range = routine.range;
        routineSettings.pause = routine.pause;
        routineSettings.landsFor = agent.body.travel == Locomotion::Fly ? routine.landsFor : 0;
        routineSettings.fliesFor = routine.fliesFor;
        routineSettings.repeat = routine.repeat;
        routeWidths_.push_back(routine.width);
        if (routineSettings.kind == RoutineKind::Route) {
            routineSettings.firstPoint = static_cast<std::uint32_t>(state_.routePoints.size());
            routineSettings.points = static_cast<std::uint32_t>(routine.points.size());
            for (const Vec3& point : routine.points) {
                state_.routePoints.push_back(
                    standingAtAuthored(agent.body, point, *state_.scenery).position);
            }
        }
        if (routine.kind == RoutineKind::Perform) {
            state_.roster[index].clip = routine.clip;
            state_.roster[index].staging = std::make_shared<const Staging>(
                Staging{routine.phase, routine.rate, routine.inTime});
            state_.clips.anyInTime = state_.clips.anyInTime || routine.inTime;
        }
    }

    void assignRole(Inhabitant index, const Agent& agent) {
        if (const Role* role = state_.plugins->findRole(agent.role.text(kindKey))) {
            RoleGroup& roleGroup =
                roleGroups_.try_emplace(role->name.key, RoleGroup{*role}).first->second;
            Record settings = agent.role;
            settings.erase(kindKey);
            roleGroup.agents.push_back(index);
            if (role->bursts) {
                state_.roster[index].dance = Dance::Burst;
            }
            roleGroup.settings.push_back(role->settings(settings, state_.randomOf(index)["role"]));
            if (std::string clip = role->clip(roleGroup.settings.back().get()); !clip.empty()) {
                state_.roster[index].clip = std::move(clip);
            }
        }
    }

    State& state_;
    const World& world_;
    AgentLookup findAgent_;
    SpeciesTree speciesTree_{world_};
    std::map<std::uint32_t, std::vector<std::string>> descendants_;
    std::map<SocialProfile, std::uint32_t> socialProfiles_;
    std::map<std::string, RoleGroup> roleGroups_;
    std::vector<float> routeWidths_;
};

/// Counts the residents without creating them, so that an oversized world fails quickly.
Result<std::size_t> countResidents(const World& world, Random random) {
    std::size_t agents = world.all(Kind::Agent).size();
    if (agents > maxAgents) {
        return error(phrase("a world holds at most {} inhabitants", maxAgents));
    }
    for (const auto& [handle, record] : world.all(Kind::Population)) {
        const std::string& id = record->text(idKey);
        agents +=
            remainingMemberCount(resolveWithoutTweaks(*record, random[originalIdOf(*record)]));
        if (agents > maxAgents) {
            return Diagnostic{.severity = Severity::Error,
                              .message = say("{} takes the world past the limit of {} inhabitants; "
                                             "lower its count or density",
                                             inQuotes(id), maxAgents),
                              .entity = id};
        }
    }
    return agents;
}

/// What agents name that is set up once they are all there.
struct AgentLinks {
    std::vector<MindAssignment> minds;
    AgentTexts forces;
    std::vector<std::pair<Inhabitant, std::string>> partners;
    NamedCompanions companions;
    std::vector<AnimatTraits> animats;

    void add(Inhabitant index, const Agent& agent) {
        if (!agent.mind.empty()) {
            minds.push_back({index, agent.mind});
        }
        if (!agent.forces.empty()) {
            forces.emplace_back(index, agent.forces);
        }
        if (agent.routine.kind == RoutineKind::Perform && !agent.routine.with.empty()) {
            partners.emplace_back(index, agent.routine.with);
        }
        if (!agent.motor.fields.empty() || !agent.eyes.fields.empty() ||
            !agent.drives.fields.empty()) {
            animats.push_back({index, agent.motor, agent.eyes, agent.drives});
        }
        if (!agent.companionOf.empty()) {
            companions.emplace_back(index, agent.companionOf);
        }
    }
};

void reserveFor(State& state, std::size_t agents) {
    for (const PeopleStream& stream : state.street.streams) {
        agents += stream.pools[0].size + stream.pools[1].size;
    }
    // With room for visitors, the first of them does not double every array.
    forEachInhabitantArray(state, [&](auto& array) { array.reserve(agents + 256); });
}

} // namespace

Random randomOf(const World& world, std::optional<std::uint32_t> seed) {
    return Random(seed.value_or(resolve<Settings>(world.settings()).seed));
}

Result<State> instantiate(const Project& project, const Plugins& plugins,
                          StartOptions startOptions) {
    const World& world = project.world;
    const Result<std::size_t> residents = countResidents(world, randomOf(world, startOptions.seed));
    if (!residents) {
        return withLocations(residents.diagnostics(), project);
    }
    State state;
    state.plugins = &plugins;
    state.seed = startOptions.seed;
    state.random = randomOf(world, startOptions.seed);
    for (const auto& [handle, record] : world.all(Kind::Species)) {
        state.species.push_back(record->text(idKey));
    }
    std::ranges::sort(state.species);
    loadScenery(state, project);
    loadClips(state, project);
    setMemory(state, std::move(startOptions.memory));

    loadActivities(state, project);
    if (const Status planned = planStreams(state, world, *residents); !planned) {
        return withLocations(planned.diagnostics(), project);
    }

    const SpawnList spawns =
        buildSpawnList(world, *state.scenery, state.street.spots, state.random);
    reserveFor(state, spawns.members.size());
    IdIndex index(spawns.members, 0, spawns.members.size());
    AgentBuilder builder(state, world, [&](const std::string& id) {
        return index.find(spawns.members, id).value_or(nobody);
    });
    AgentLinks links;
    const auto add = [&](const AgentSpawn& member, const Agent& agent) {
        if (agent.activities.size() > maxActivityOptions && state.street.warnings.empty()) {
            state.street.warnings.push_back(
                warning(say("{} lists {} activities, and only the first {} count",
                            inQuotes(agent.id), agent.activities.size(), maxActivityOptions)));
        }
        links.add(state.size(), agent);
        builder.add(member, agent);
    };
    for (const AgentSpawn& member : spawns.members) {
        add(member, resolveAgent(world, member, state.random));
    }
    addSlots(state, add);
    builder.finish();
    state.agents = state.size();
    state.agentIndex = std::move(index);
    loadForces(state, project, links.forces);
    loadMinds(state, project, links.minds);
    loadAnimats(state, project, links.animats);
    loadPerformances(state, project, links.partners);
    checkLocomotionSets(state, project);
    if (std::ranges::any_of(state.routines,
                            [](const RoutineSettings& one) { return one.landsFor > 0; })) {
        state.landings.resize(state.agents);
        startLanded(state);
    }
    layOutActivities(state);
    startStreetLife(state, spawns.members, links.companions);
    freeSlots(state);
    fillStreams(state);
    return {std::move(state), withLocations(spawns.warnings, project)};
}

void previewAgentEdit(State& state, const World& world, AgentSpawn member) {
    const Inhabitant index = state.find(member.id);
    if (index >= state.residents()) {
        return;
    }
    const Vec3 spot = state.kinematics[index].position;
    member.heading = degrees(state.kinematics[index].heading);
    Agent agent = resolveAgent(world, member, state.random);
    const auto pins = [](const Record* tweak) {
        return tweak->find(keyOf<&Tweak::position>()) != nullptr;
    };
    if (member.number != 0 && std::ranges::none_of(member.tweaks, pins)) {
        agent.position = spot;
    }
    placeAtAuthoredPosition(member, agent, *state.scenery);
    AgentBuilder(state, world, [&](const std::string& id) {
        return state.find(id);
    }).add(member, agent);
    replaceWithLast(state, index);
}

void loadScenery(State& state, const Project& project) {
    state.originalIds = OriginalIds(project.world);
    state.settings = resolve<Settings>(project.world.settings(), state.random);
    state.scenery = std::make_shared<const Scenery>(project.world, project.assets, state.random);
    state.emitters.clear();
    for (const Handle handle : inOriginalOrder(project.world, {Kind::Emitter})) {
        const Record& record = *project.world.find(handle);
        state.emitters.push_back(resolve<Emitter>(record, state.random[originalIdOf(record)]));
    }
    state.paths.clear();
    loadInteractiveProps(state, project);
    loadForces(state, project, agentTextsOf(state));
    if (!state.minds.compiledMinds.empty()) {
        loadMinds(state, project, mindAssignmentsOf(state));
    }
}

} // namespace populace
