#include "sim/survey.h"

#include "sim/appraisal.h"
#include "sim/crowd.h"
#include "sim/forces/telling.h"
#include "sim/minds/musing.h"

#include <numeric>

namespace populace {
namespace {

/// For one agent, the nearest first.
constexpr std::size_t mostTies = 24;

void keepNearest(std::vector<Inhabitant>& some, const State& state, Vec2 place, std::size_t most) {
    const auto last = some.begin() + static_cast<std::ptrdiff_t>(std::min(some.size(), most));
    std::ranges::partial_sort(some, last, {}, [&](Inhabitant one) {
        return lengthSquared(onGround(state.kinetics[one].position) - place);
    });
    some.erase(last, some.end());
}

std::vector<Inhabitant> agentsIn(const Sample& sample, const State& state) {
    std::vector<Inhabitant> agents(sample.agents.empty() ? state.agents : 0);
    std::iota(agents.begin(), agents.end(), 0);
    for (const std::string& id : sample.agents) {
        if (const Inhabitant agent = state.find(id); agent < state.agents) {
            agents.push_back(agent);
        }
    }
    keepNearest(agents, state, sample.around, sample.most);
    return agents;
}

void addTies(Survey& survey, const State& state, const Crowd& crowd, Inhabitant agent) {
    const Vec3& position = state.kinetics[agent].position;
    const Reaction& reaction = state.reactions[agent];
    std::vector<Inhabitant> others =
        inhabitantsNear(crowd, state, position, state.senses[agent].sight);
    keepNearest(others, state, onGround(position), 20 * mostTies);
    if (reaction.focus != nobody) {
        std::erase(others, reaction.focus);
        others.insert(others.begin(), reaction.focus);
    }
    const std::size_t full = survey.ties.size() + mostTies;
    for (const Inhabitant other : others) {
        const Appraisal appraisal = appraise(state, agent, other);
        const bool sees = static_cast<bool>(appraisal.sight);
        if (other != agent && (sees || appraisal.band != Band::Indifferent) &&
            survey.ties.size() < full) {
            survey.ties.push_back({agent, other, appraisal.feeling, sees, other == reaction.focus});
        }
    }
}

void addCourse(Survey& survey, const State& state, Inhabitant agent) {
    Survey::Course course{agent, {onGround(state.kinetics[agent].position)}};
    const Habit& habit = state.habits[agent];
    const Errand& errand = state.errands[agent];
    const Way way = agent < state.ways.size() ? state.ways[agent] : Way();
    if (way.status == Way::Status::Planned) {
        course.corners.insert(course.corners.end(), way.corners.rend() - way.left,
                              way.corners.rend());
        course.cutOff = way.cutOff;
    } else if (state.reactions[agent].mode == Mode::Attracted) {
        course.corners.push_back(onGround(state.reactions[agent].place));
    } else if (state.reactions[agent].mode != Mode::Calm) {
        return;
    } else if (state.minds.find(agent) != nullptr) {
        if (way.status == Way::Status::Straight) {
            course.corners.push_back(way.goal);
        }
    } else if (habit.kind == RoutineKind::Route) {
        course.corners.push_back(onGround(state.routePoints[habit.firstPoint + errand.leg]));
    } else if (habit.kind == RoutineKind::Wander && errand.leg % 2 == 1) {
        course.corners.push_back(onGround(errand.goal));
    }
    if (course.corners.size() > 1) {
        survey.courses.push_back(std::move(course));
    }
}

std::string speciesOf(const State& state, Inhabitant agent) {
    const std::int32_t species = state.identities[agent].species;
    return species == noSpecies ? "" : state.species[static_cast<std::size_t>(species)];
}

std::vector<Survey::Stir> stirsOf(const State& state) {
    std::map<std::pair<std::string, std::string>, std::uint32_t> counts;
    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
        if (const Inhabitant focus = state.reactions[agent].focus; focus != nobody) {
            const Rule* rule = ruleFor(state, agent, focus);
            const bool named = rule != nullptr && !state.isVisitor(focus);
            ++counts[{speciesOf(state, agent), named ? rule->toward : everyAvatar}];
        }
    }
    std::vector<Survey::Stir> stirs;
    stirs.reserve(counts.size());
    for (const auto& [between, count] : counts) {
        stirs.push_back({between.first, between.second, count});
    }
    return stirs;
}

} // namespace

Survey surveyOf(const State& state, const Sample& sample) {
    Survey survey{.stirs = stirsOf(state), .grudges = grudgesOf(state, state.memory)};
    addThoughts(survey, state, sample);
    survey.clampings = clampingsOf(state);
    survey.arrows = sample.arrows ? arrowsOf(state, sample) : std::vector<ForceArrow>();
    if (sample.most == 0) {
        return survey;
    }
    Crowd crowd;
    sortCrowd(crowd, state);
    for (const Inhabitant agent : agentsIn(sample, state)) {
        addTies(survey, state, crowd, agent);
        addCourse(survey, state, agent);
    }
    return survey;
}

std::vector<Survey::Grudge> grudgesOf(const State& state, const Memory& memory) {
    std::vector<Survey::Grudge> grudges;
    for (const Recollection& one : memory.recollections) {
        if (const Inhabitant agent = state.find(one.agent); agent < state.agents) {
            const std::vector<Rule>& rules = state.temperOf(agent).rules;
            const auto rule = std::ranges::find_if(rules, [&](const Rule& it) {
                return it.scope == Rule::Scope::Avatars || it.toward == one.visitor;
            });
            grudges.push_back(
                {one, speciesOf(state, agent), rule != rules.end() ? rule->value : 0});
        }
    }
    return grudges;
}

} // namespace populace
