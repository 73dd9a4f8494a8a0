#include "sim/inspection/inspect.h"

#include "sim/animats/animat_reports.h"
#include "sim/crowd.h"
#include "sim/forces/force_reports.h"
#include "sim/minds/mind_reports.h"
#include "sim/perception/appraisal.h"
#include "sim/street/companions.h"
#include "sim/street/errands.h"
#include "sim/street/trips.h"

#include <numeric>

namespace populace {
namespace {

/// The limit for one agent. The nearest are kept.
constexpr std::size_t maxRelations = 24;

void keepNearest(std::vector<Inhabitant>& some, const State& state, Vec2 place, std::size_t most) {
    const auto last = some.begin() + static_cast<std::ptrdiff_t>(std::min(some.size(), most));
    std::ranges::partial_sort(some, last, {}, [&](Inhabitant one) {
        return lengthSquared(onGround(state.kinematics[one].position) - place);
    });
    some.erase(last, some.end());
}

std::vector<Inhabitant> agentsIn(const InspectionQuery& query, const State& state) {
    std::vector<Inhabitant> agents(query.agents.empty() ? state.agents : 0);
    std::iota(agents.begin(), agents.end(), 0);
    std::erase_if(agents, [&](Inhabitant agent) { return !state.isPresent(agent); });
    for (const std::string& id : query.agents) {
        if (const Inhabitant agent = state.find(id); agent < state.agents) {
            agents.push_back(agent);
        }
    }
    keepNearest(agents, state, query.around, query.maxAgents);
    return agents;
}

void addRelations(Inspection& inspection, const State& state, const Crowd& crowd,
                  Inhabitant agent) {
    const Vec3& position = state.kinematics[agent].position;
    const Reaction& reaction = state.reactions[agent];
    std::vector<Inhabitant> others =
        inhabitantsNear(crowd, state, position, state.senses[agent].sight);
    keepNearest(others, state, onGround(position), 20 * maxRelations);
    if (reaction.focus != nobody) {
        std::erase(others, reaction.focus);
        others.insert(others.begin(), reaction.focus);
    }
    const std::size_t full = inspection.relations.size() + maxRelations;
    for (const Inhabitant other : others) {
        const Appraisal appraisal = appraise(state, agent, other);
        const bool sees = static_cast<bool>(appraisal.sight);
        if (other != agent && (sees || appraisal.band != FeelingBand::Indifferent) &&
            inspection.relations.size() < full) {
            inspection.relations.push_back(
                {agent, other, appraisal.feeling, sees, other == reaction.focus});
        }
    }
}

void addPlannedPath(Inspection& inspection, const State& state, Inhabitant agent) {
    Inspection::PlannedPath planned{agent, {state.kinematics[agent].position}};
    const RoutineSettings& routineSettings = state.routines[agent];
    const RoutineProgress& progress = state.routineProgress[agent];
    const Path path = agent < state.paths.size() ? state.paths[agent] : Path();
    if (path.status == Path::Status::Planned) {
        planned.corners.insert(planned.corners.end(), path.corners.rend() - path.remaining,
                               path.corners.rend());
        planned.unreachable = path.unreachable;
    } else if (state.reactions[agent].mode == Mode::Attracted) {
        planned.corners.push_back(state.reactions[agent].place);
    } else if (const Animat* animat = state.animats.find(agent);
               state.reactions[agent].mode != Mode::Calm ||
               (animat != nullptr && animat->status.steers)) {
        return;
    } else if (const Errand* errand = errandOf(state, agent)) {
        planned.corners.push_back(errand->target);
    } else if (isOnTrip(state, agent) && followsRoutine(state, agent)) {
        planned.corners.push_back(state.tripOf(agent).goal);
    } else if (state.minds.find(agent) != nullptr) {
        if (path.status == Path::Status::Straight) {
            planned.corners.push_back(path.goal);
        }
    } else if (routineSettings.kind == RoutineKind::Route) {
        planned.corners.push_back(state.routePoints[routineSettings.firstPoint + progress.leg]);
    } else if (routineSettings.kind == RoutineKind::Wander && progress.leg % 2 == 1) {
        planned.corners.push_back(progress.goal);
    }
    if (planned.corners.size() > 1) {
        inspection.paths.push_back(std::move(planned));
    }
}

void addGroup(Inspection& inspection, const State& state, Inhabitant agent) {
    const GroupMembers members(state, agent);
    const auto isTheSame = [&](const auto& group) { return group.front() == members[0]; };
    if (members.size() > 1 && std::ranges::none_of(inspection.groups, isTheSame)) {
        inspection.groups.emplace_back(members.begin(), members.end());
    }
}

std::vector<std::string> companionsOf(const State& state, Inhabitant agent) {
    std::vector<std::string> ids;
    for (const Inhabitant member : GroupMembers(state, agent)) {
        if (member != agent) {
            ids.push_back(state.roster[member].id);
        }
    }
    return ids;
}

std::optional<Inspection::Faced> facedBy(const State& state, Inhabitant viewer) {
    const float leastAlignment = cosine(radians(15));
    const Kinematics& own = state.kinematics[viewer];
    const Vec2 ahead = direction(own.heading);
    float nearest = 10;
    std::optional<Inspection::Faced> faced;
    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
        const Vec2 offset = onGround(state.kinematics[agent].position - own.position);
        if (const float distance = glm::length(offset);
            agent != viewer && distance < nearest &&
            glm::dot(offset, ahead) > leastAlignment * distance && state.isPresent(agent) &&
            testSight(state, viewer, agent)) {
            nearest = distance;
            faced = {state.roster[agent].id, companionsOf(state, agent)};
        }
    }
    return faced;
}

std::string speciesOf(const State& state, Inhabitant agent) {
    const std::int32_t species = state.identities[agent].species;
    return species == noSpecies ? "" : state.species[static_cast<std::size_t>(species)];
}

std::vector<Inspection::ReactionCount> countReactions(const State& state) {
    std::map<std::pair<std::string, std::string>, std::uint32_t> counts;
    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
        if (const Inhabitant focus = state.reactions[agent].focus; focus != nobody) {
            const FeelingRule* rule = ruleFor(state, agent, focus);
            const bool named = rule != nullptr && !state.isVisitor(focus);
            ++counts[{speciesOf(state, agent), named ? rule->toward : everyAvatar}];
        }
    }
    std::vector<Inspection::ReactionCount> reactionCounts;
    reactionCounts.reserve(counts.size());
    for (const auto& [between, count] : counts) {
        reactionCounts.push_back({between.first, between.second, count});
    }
    return reactionCounts;
}

} // namespace

Inspection inspect(const State& state, const InspectionQuery& query) {
    Inspection inspection{.reactionCounts = countReactions(state),
                          .adaptedFeelings = adaptedFeelingsOf(state, state.memory)};
    addThoughts(inspection, state, query);
    inspection.animat = reportAnimat(state, query.animat);
    if (const Inhabitant viewer = query.viewer.empty() ? nobody : state.find(query.viewer);
        viewer != nobody) {
        inspection.faced = facedBy(state, viewer);
    }
    inspection.clampWarnings = clampWarningsOf(state);
    inspection.arrows = query.arrows ? arrowsOf(state, query) : std::vector<ForceArrow>();
    if (query.maxAgents == 0) {
        return inspection;
    }
    Crowd crowd;
    sortCrowd(crowd, state);
    for (const Inhabitant agent : agentsIn(query, state)) {
        addRelations(inspection, state, crowd, agent);
        addPlannedPath(inspection, state, agent);
        addGroup(inspection, state, agent);
    }
    return inspection;
}

std::vector<Inspection::AdaptedFeeling> adaptedFeelingsOf(const State& state,
                                                          const Memory& memory) {
    std::vector<Inspection::AdaptedFeeling> adaptedFeelings;
    for (const Recollection& one : memory.recollections) {
        if (const Inhabitant agent = state.find(one.agent); agent < state.agents) {
            const std::vector<FeelingRule>& rules = state.socialProfileOf(agent).rules;
            const auto rule = std::ranges::find_if(rules, [&](const FeelingRule& it) {
                return it.scope == FeelingRule::Scope::Avatars || it.toward == one.visitor;
            });
            const auto told =
                std::find_if(one.changes.rbegin(), one.changes.rend(),
                             [](const FeelingChange& it) { return !it.toldBy.empty(); });
            const Inhabitant teller =
                told == one.changes.rend()
                    ? nobody
                    : state.find(state.originalIds.presentOf(told->toldBy.front()));
            adaptedFeelings.push_back({one, speciesOf(state, agent),
                                       rule != rules.end() ? rule->value : 0, agent, teller,
                                       companionsOf(state, agent)});
        }
    }
    return adaptedFeelings;
}

} // namespace populace
