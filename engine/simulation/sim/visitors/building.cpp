#include "sim/visitors/building.h"

#include "core/language.h"
#include "sdk/fields.h"
#include "sim/minds/interactive_props.h"
#include "sim/perception/senses.h"

#include <glm/gtc/quaternion.hpp>

namespace populace {
namespace {

Solid blockSolidOf(BlockCell cell) {
    const Vec3 base = baseOf(cell);
    const auto [low, high] = Area::around(onGround(base), blockSide / 2);
    return {say("a block"),
            {low, {low.x, high.y}, high, {high.x, low.y}},
            0,
            base.y,
            base.y + blockSide};
}

bool isOccupied(const State& state, BlockCell cell) {
    const Solid solid = blockSolidOf(cell);
    const Area area = solid.area();
    for (Inhabitant one = 0; one < state.size(); ++one) {
        const BodyCylinder body = state.cylinderOf(one);
        const Vec2 place = onGround(body.position);
        if (glm::distance(place, area.nearestTo(place)) < body.radius && state.isPresent(one) &&
            body.position.y < solid.top && solid.bottom < body.position.y + body.stature) {
            return true;
        }
    }
    return false;
}

/// Whether a prop that fields move reaches into the cell, judged by its bounding box.
bool holdsBody(const Forces& forces, BlockCell cell) {
    constexpr float tolerance = 0.02F; // For a body that only rests against the cell.
    const Vec3 centre = baseOf(cell) + Vec3(0, blockSide / 2, 0);
    return std::ranges::any_of(forces.bodies, [&](std::uint32_t body) {
        const FieldEntity& entity = (*forces.entities)[body];
        const PhysicsState& mover = forces.movers[body];
        const glm::mat3 axes = entity.parts.empty() ? glm::mat3(1) : glm::mat3_cast(mover.rotation);
        const Vec3 reach =
            glm::mat3(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2])) * entity.halfSize;
        const Vec3 gap = glm::abs(mover.position - centre) - reach - blockSide / 2;
        return entity.solid && std::max({gap.x, gap.y, gap.z}) < -tolerance;
    });
}

Status hasRoomFor(const State& state, BlockCell cell) {
    const Scenery& scenery = *state.minds.closedScenery;
    const Vec3 base = baseOf(cell);
    if (listOf(state.blocks).size() >= maxBlocks) {
        return error(phrase("a world holds at most {} blocks", maxBlocks));
    }
    if (!scenery.ground().contains(onGround(base)) ||
        base.y + blockSide <= scenery.floorBelow(base)) {
        return error(phrase("a block must be over the ground"));
    }
    if (scenery.obstacleAt({base, blockSide / 4, blockSide, true}) != nullptr ||
        isOccupied(state, cell) || holdsBody(state.forces, cell)) {
        return error(phrase("something is in the way of that block"));
    }
    return Done{};
}

} // namespace

std::shared_ptr<const Scenery> withBlocks(std::shared_ptr<const Scenery> scenery,
                                          const Blocks& blocks) {
    std::vector<Solid> solids;
    for (const BuildingBlock& block : listOf(blocks)) {
        solids.push_back(blockSolidOf(block.cell));
    }
    return solids.empty() ? std::move(scenery)
                          : std::make_shared<const Scenery>(scenery->with(solids));
}

void setBlocks(State& state, std::vector<BuildingBlock> blocks) {
    std::ranges::sort(blocks);
    state.blocks = std::make_shared<const std::vector<BuildingBlock>>(std::move(blocks));
    rebuildScenery(state);
}

Result<Inhabitant> build(State& state, const Build& command) {
    if (!state.settings.visitors.building) {
        return error(phrase("this world's author does not allow building"));
    }
    if (glm::distance(baseOf(command.cell), eyePosition(state, command.visitor)) >
        buildingReach + 1) {
        return error(phrase("that is out of reach"));
    }
    const std::string& builder = state.roster[command.visitor].id;
    std::vector<BuildingBlock> blocks = listOf(state.blocks);
    const auto there = std::ranges::find(blocks, command.cell, &BuildingBlock::cell);
    if (!command.colour) {
        if (there == blocks.end() || there->builder != builder) {
            return error(phrase("you can remove only your own blocks"));
        }
        blocks.erase(there);
    } else if (there != blocks.end()) {
        return error(phrase("there is a block there already"));
    } else if (const Status room = hasRoomFor(state, command.cell); !room) {
        return room.diagnostics();
    } else {
        blocks.push_back({command.cell, *command.colour, builder});
    }
    setBlocks(state, std::move(blocks));
    return command.visitor;
}

Status demolish(State& state, const std::string& builder) {
    std::vector<BuildingBlock> blocks = listOf(state.blocks);
    if (std::erase_if(blocks, [&](const BuildingBlock& one) {
            return builder.empty() || one.builder == builder;
        }) == 0) {
        return error(phrase("there are no such blocks"));
    }
    setBlocks(state, std::move(blocks));
    return Done{};
}

} // namespace populace
