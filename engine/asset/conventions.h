#pragma once

#include "asset/asset.h"
#include "core/diagnostic.h"

// An avatar has its origin on the ground between its feet, and faces +Z.

namespace populace {

/// How a figure breaks the conventions, going by its mesh as it stands.
struct Misplacement {
    Vec3 feet{0};         ///< The ground between its feet, or zero if the origin is near enough.
    int quarterTurns = 0; ///< Its heading, from 0 to 3. It is 0 too if it has no toes to tell by.

    bool operator==(const Misplacement&) const = default;
};

Misplacement misplacementOf(const Asset& avatar);

/// One warning for each convention that it breaks.
Diagnostics checkConventions(const Asset& avatar);

/// The same avatar, moved and turned to keep them, with its rig and all its clips.
Asset withConventions(Asset avatar);

enum class BodyFix : std::uint8_t {
    ZUp,         ///< Takes what was made with Z up, and tips it so that Y is.
    Conventions, ///< As `withConventions`.
};

Asset applyBodyFix(Asset body, BodyFix fix);

} // namespace populace
