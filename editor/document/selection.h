#pragma once

#include "world/world.h"

#include <span>

namespace populace {

/// An entity, or one member of a population, a source or a walkway.
struct Selection {
    Handle handle;
    std::uint32_t member = 0;

    bool isInhabitant() const { return member != 0 || handle.kind == Kind::Agent; }
    /// One who comes and goes has no values of its own, so an edit to it changes its species.
    bool isNewcomer() const { return member != 0 && isStream(handle.kind); }
    /// Whether it has an inhabitant's traits: it is an inhabitant, or a species that passes them
    /// on.
    bool hasTraits() const { return isInhabitant() || handle.kind == Kind::Species; }
    auto operator<=>(const Selection&) const = default;
};

using Selections = std::vector<Selection>;

/// Convert between the id of an inhabitant or entity and its selection.
std::optional<Selection> selectionOf(const World& world, const std::string& id);
std::string idOf(const World& world, const Selection& selection);

/// Describes a selection for the name of an undo step: "mira", "the world", "60 inhabitants" or "3
/// things".
std::string nameOf(const World& world, std::span<const Selection> selections);

/// The id of the selected species, or of the selected inhabitant's species; empty if there is none.
std::string speciesOf(const World& world, const Selection& selection);

// A population's member is hidden or locked if the population is.
bool isHidden(const World& world, const Selection& selection);
bool isLocked(const World& world, const Selection& selection);

} // namespace populace
