#include "replay/reaction_map.h"

#include "sim/commands.h"
#include "sim/perception/appraisal.h"
#include "sim/setup/instantiate.h"
#include "sim/simulation.h"
#include "sim/state.h"

#include <set>

namespace populace {
namespace {

constexpr float maxCellsAcross = 120;
/// Trying a role takes a run for each cell, so only those near the first few are tried.
constexpr float roleReach = 4;
constexpr std::size_t maxRoles = 12;

const std::string visitorId = "\nvisitor"; // No agent can be called this.

std::vector<std::size_t> cellsNear(const ReactionMap& map, Vec2 place, float reach) {
    const glm::ivec2 first =
        glm::max(glm::ivec2(glm::floor((place - reach - map.low) / map.side)), 0);
    const glm::ivec2 last =
        glm::min(glm::ivec2((place + reach - map.low) / map.side), map.counts - 1);
    std::vector<std::size_t> near;
    for (int z = first.y; z <= last.y; ++z) {
        for (int x = first.x; x <= last.x; ++x) {
            const std::size_t cell = static_cast<unsigned>(z * map.counts.x + x);
            if (map.cells[cell].free && glm::distance(map.middleOf(cell), place) <= reach) {
                near.push_back(cell);
            }
        }
    }
    return near;
}

void addFeelings(ReactionMap& map, State& state, Inhabitant agent, Inhabitant visitor) {
    const Vec3 there = state.kinematics[agent].position;
    for (const std::size_t cell : cellsNear(map, onGround(there), state.senses[agent].sight)) {
        Kinematics& body = state.kinematics[visitor];
        body.position = map.placeOf(cell);
        body.look = atHeight(unitOr(onGround(there - body.position), Vec2(0, 1)), 0);
        if (const Appraisal appraisal = appraise(state, agent, visitor); appraisal.triggered) {
            std::uint16_t& count =
                appraisal.feeling > 0 ? map.cells[cell].come : map.cells[cell].flee;
            count = static_cast<std::uint16_t>(std::min(count + 1, UINT16_MAX));
        }
    }
}

bool comesToPerform(Simulation& simulation, Inhabitant agent) {
    for (Tick tick = 0; tick < ticksIn(performsWithin); ++tick) {
        simulation.step();
        if (simulation.state().kinematics[agent].action == Action::Perform) {
            return true;
        }
    }
    return false;
}

/// The role is played for real, in a world without the crowds.
void addRole(ReactionMap& map, const State& start, Simulation& simulation, Inhabitant agent) {
    simulation.restore(start);
    if (comesToPerform(simulation, agent)) {
        return;
    }
    const Vec2 there = onGround(start.kinematics[agent].position);
    for (const std::size_t cell : cellsNear(map, there, roleReach)) {
        const Vec2 place = map.middleOf(cell);
        simulation.restore(start);
        const bool entered = static_cast<bool>(simulation.applyCommand(
            Enter{visitorId, {{map.placeOf(cell), headingOf(there - place)}}}));
        map.cells[cell].performs =
            map.cells[cell].performs || (entered && comesToPerform(simulation, agent));
    }
}

void addRoles(ReactionMap& map, Project project, const Plugins& plugins, const auto& isChosen) {
    for (const Kind kind : {Kind::Population, Kind::Source, Kind::Walkway}) {
        for (const auto& [handle, record] : World::Entities(project.world.all(kind))) {
            project.world.exchange(handle, nullptr);
        }
    }
    const State start = *instantiate(project, plugins);
    Simulation simulation(start, 1);
    std::size_t tried = 0;
    for (const RoleGroup& roleGroup : start.roleGroups) {
        for (const Inhabitant agent : roleGroup.agents) {
            if (isChosen(start.roster[agent].id) && tried++ < maxRoles) {
                addRole(map, start, simulation, agent);
            }
        }
    }
}

} // namespace

ReactionMap reactionMapOf(const Project& project, const Plugins& plugins,
                          std::span<const std::string> agents, float height) {
    auto state = instantiate(project, plugins);
    if (!state) {
        return {};
    }
    const Scenery& scenery = *state->scenery;
    const Vec2 size = scenery.ground().size();
    ReactionMap map{scenery.ground().low,
                    std::max(std::max(size.x, size.y) / maxCellsAcross, 0.5F)};
    map.counts = size / map.side + 0.001F;
    map.cells.resize(static_cast<unsigned>(map.counts.x * map.counts.y));
    for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
        const BodyCylinder body = standingAt(Body(), map.middleOf(cell), height, scenery);
        map.cells[cell] = {.free = scenery.isFree(body), .height = body.position.y};
    }
    const std::set<std::string> chosen(agents.begin(), agents.end());
    const auto isChosen = [&](const std::string& id) {
        return chosen.empty() || chosen.contains(id);
    };
    const Inhabitant visitor = addVisitor(*state, visitorId, {}, {});
    for (Inhabitant agent = 0; agent < state->agents; ++agent) {
        if (state->isPresent(agent) && ruleFor(*state, agent, visitor) != nullptr &&
            isChosen(state->roster[agent].id)) {
            addFeelings(map, *state, agent, visitor);
        }
    }
    addRoles(map, project, plugins, isChosen);
    return map;
}

} // namespace populace
