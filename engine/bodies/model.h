#pragma once

#include "anim/pose.h"
#include "asset/shapes.h"
#include "core/random.h"

namespace populace {

/// Which of an inhabitant's own colours a vertex takes.
enum class Paint : std::uint8_t { Fixed, Skin, Hair, Top, Bottom };

/// The colours for each paint after `Fixed`.
using Outfit = std::array<Colour, 4>;

Outfit outfitFor(Random random);

/// How one vertex follows the rig.
struct Binding {
    std::uint8_t joint = 0;
    std::uint8_t other = 0;
    float share = 0; ///< Of `other`.
    Paint paint = Paint::Fixed;
};

/// A skinned figure in its rest pose.
struct Model {
    Rig rig;
    Mesh mesh;
    std::vector<Binding> bindings; ///< One for each vertex.
    float size = 1;                ///< The stature at which it is modelled.

    /// `position` is in the figure's own axes.
    void addJoint(std::string name, int parent, const Vec3& position);
    void addPart(const Mesh& part, const Binding& binding);
    /// A part that bends: each ring has its own binding, and all are then moved by `place`.
    void addLimb(std::span<const std::pair<Ring, Binding>> rings, std::uint32_t sides,
                 const Transform& place = {});
};

/// For each joint, what takes a vertex from the rest pose to this one.
Pose skinning(const Model& model, const Pose& pose);

} // namespace populace
