#pragma once

#include "asset/asset.h"
#include "core/diagnostic.h"

// An avatar has its origin on the ground between its feet, and faces +Z.

namespace populace {

/// How a figure's standing mesh deviates from the conventions.
struct Misplacement {
    Vec3 feet{0};         ///< The ground between its feet, or zero if the origin is near enough.
    int quarterTurns = 0; ///< Its heading, from 0 to 3. Also 0 if nothing shows it.

    bool operator==(const Misplacement&) const = default;
};

Misplacement misplacementOf(const Asset& avatar);

/// One warning for each convention that it breaks.
Diagnostics checkConventions(const Asset& avatar);

/// Moves and rotates the avatar, with its rig and clips, to follow the conventions.
Asset withConventions(Asset avatar);

/// The same, but it only rotates it about its origin.
Asset withFacing(Asset avatar);

enum class BodyFix : std::uint8_t {
    ZUp,         ///< Rotates a Z-up model to Y-up.
    Conventions, ///< As `withConventions`.
    Centre,      ///< Moves the middle of its base to the origin.
    // These scale it from that unit to metres.
    Millimetres,
    Centimetres,
    Inches,
    Feet,
};

Asset applyBodyFix(Asset body, BodyFix fix);

} // namespace populace
