#pragma once

#include "core/diagnostic.h"
#include "sdk/mover.h"
#include "sim/id_index.h"

#include <memory>

namespace populace {

class Fields;
struct FieldEntity;

/// The part of the state that force fields read and write. It is empty in a world with none.
struct Forces {
    // Set by the author.
    std::shared_ptr<const Fields> fields;
    /// The ground, the walls and props by original id, the agents, and any visitor.
    std::shared_ptr<const std::vector<FieldEntity>> entities;
    IdIndex entityIndex; ///< Of the walls and props.
    std::uint32_t firstInhabitant = 0;
    std::vector<std::uint32_t> bodies; ///< The props that fields move.
    Diagnostics diagnostics;

    // Changed by ticks.
    std::vector<PhysicsState> movers;
    std::vector<Vec3> displacements; ///< Of each body in the last tick. Only used for drawing.
    std::vector<ClampRecord> clampRecords;

    /// Null unless fields move a prop of this id.
    const PhysicsState* body(std::string_view id) const;
};

} // namespace populace
