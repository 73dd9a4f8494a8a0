#pragma once

#include "core/maths.h"

#include <cstdint>
#include <string>
#include <vector>

namespace populace {

// What shapes a figure besides its clips' joints. All is in model space, in the rest pose.

/// How far a morph target moves one vertex, at a weight of 1.
struct MorphOffset {
    std::uint32_t vertex = 0;
    Vec3 position{0};
    Vec3 normal{0};
    Vec3 tangent{0};

    bool operator==(const MorphOffset&) const = default;
};

/// A morph target, or blend shape, of one part. Those of several parts may share a name.
struct MorphTarget {
    std::string name;
    float restWeight = 0;             ///< The mesh's vertices already include this much of it.
    std::vector<MorphOffset> offsets; ///< Only for the vertices that it moves.

    bool operator==(const MorphTarget&) const = default;
};

struct MorphWeight {
    std::uint32_t morph = 0;
    float weight = 0;

    bool operator==(const MorphWeight&) const = default;
};

/// A VRM expression, such as `happy` or `blink`, under the name that its file gives it.
struct MorphPreset {
    std::string name;
    std::vector<MorphWeight> weights;

    bool operator==(const MorphPreset&) const = default;
};

/// A capsule that moves with a joint, and that springs keep out of. A sphere has equal ends.
struct SpringCollider {
    std::uint16_t joint = 0;
    Vec3 from{0};
    Vec3 to{0};
    float radius = 0;

    bool operator==(const SpringCollider&) const = default;
};

/// A joint of hair, a tail or a skirt that swings, with VRM's settings.
struct SpringJoint {
    std::uint16_t joint = 0;
    float stiffness = 1;
    float drag = 0.5F;
    float radius = 0;
    Vec3 gravity{0};
    std::vector<std::uint32_t> colliders;
    bool centred = false; ///< It has a `center`, so the figure's own travel does not swing it.

    bool operator==(const SpringJoint&) const = default;
};

} // namespace populace
