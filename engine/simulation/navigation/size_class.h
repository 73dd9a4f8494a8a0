#pragma once

#include "spatial/barrier.h"

#include <compare>

namespace populace {

/// The highest step that a path takes. It is a little under what a body can, so that rounding never
/// plans a step that then fails.
constexpr float plannedStepHeight = 0.4F;

/// The bodies that share a navigation mesh.
struct SizeClass {
    float radius = 0;
    float stature = 0;
    /// More than `plannedStepHeight` also climbs steep slopes. Only a diagnosis asks for that.
    float climb = plannedStepHeight;

    auto operator<=>(const SizeClass&) const = default;
};

inline SizeClass sizeClassOf(const BodyCylinder& body) {
    const auto roundedUp = [](float size, float step) {
        return std::max(std::ceil(size / step - 0.01F), 1.F) * step;
    };
    // A flier follows the ways that are open to a tall walker.
    const float stature = body.airborne ? std::max(body.stature, 2.F) : body.stature;
    return {roundedUp(body.radius, body.radius <= 0.5F ? 0.05F : 0.1F),
            roundedUp(stature, stature <= 2.5F ? 0.25F : 1)};
}

} // namespace populace
