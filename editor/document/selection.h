#pragma once

#include "world/world.h"

#include <span>

namespace populace {

/// An entity, or one member of a population.
struct Selection {
    Handle handle;
    std::uint32_t member = 0;

    bool isInhabitant() const { return member != 0 || handle.kind == Kind::Agent; }
    /// Whether it has an inhabitant's traits, for itself or to hand down.
    bool hasTraits() const { return isInhabitant() || handle.kind == Kind::Species; }
    auto operator<=>(const Selection&) const = default;
};

using Selections = std::vector<Selection>;

/// The selection that an inhabitant's or an entity's id stands for, and the other way round.
std::optional<Selection> selectionOf(const World& world, const std::string& id);
std::string idOf(const World& world, const Selection& selection);

/// For the name of a step: "mira", "the world", "60 inhabitants" or "3 things".
std::string nameOf(const World& world, std::span<const Selection> selections);

/// The id of the species that it is, or is one of; empty if none.
std::string speciesOf(const World& world, const Selection& selection);

// A member is whatever its population is.
bool isHidden(const World& world, const Selection& selection);
bool isLocked(const World& world, const Selection& selection);

} // namespace populace
