#pragma once

#include "core/maths.h"

#include <optional>

namespace populace {

/// A point or spot light, as it is drawn and exported.
struct Light {
    /// The angles are from its axis, in radians. The light fades out between them.
    struct Cone {
        Vec3 axis{0, -1, 0};
        float inner = 0;
        float outer = 0;

        bool operator==(const Cone&) const = default;
    };

    Vec3 position{0};
    Vec3 colour{1}; ///< Linear.
    /// At 1, a white surface that faces it from 1 m away is white.
    float strength = 1;
    float range = 1;
    float radius = 0; ///< Of its housing. Nothing that near casts a shadow.
    std::optional<Cone> cone;

    bool operator==(const Light&) const = default;
};

} // namespace populace
