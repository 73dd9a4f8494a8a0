#pragma once

#include "anim/pose.h"
#include "asset/rig.h"
#include "asset/shapes.h"

#include <glm/mat4x3.hpp>

#include <functional>

namespace populace {

/// A skinning matrix: takes a vertex from the bind pose to its posed position.
using Affine = glm::mat4x3;

constexpr Colour white = rgb(0xffffff);
constexpr Colour ink = rgb(0x2a1c1a);

/// Which of an inhabitant's own colours multiplies a vertex's.
enum class Paint : std::uint8_t { Fixed, Skin, Hair, Top, Bottom };

/// The colours for each paint after `Fixed`.
using Outfit = std::array<Colour, 4>;

/// How one vertex follows the rig.
struct SkinBinding {
    std::uint8_t joint = 0;
    std::uint8_t other = 0; ///< Only this joint rotates the normal.
    float weight = 0;       ///< The weight of `other`.
    Paint paint = Paint::Fixed;
};

constexpr SkinBinding bindTo(std::uint8_t joint, Paint paint = Paint::Fixed) {
    return {joint, joint, 0, paint};
}

constexpr SkinBinding bindBetween(std::uint8_t joint, std::uint8_t other, Paint paint) {
    return {joint, other, 0.5F, paint};
}

struct Ellipsoid {
    Vec3 centre{0};
    Vec3 radii{1};

    /// A heading of 0 is its front.
    Vec3 at(float heading, float elevation) const {
        return centre + radii * atHeight(direction(heading) * cosine(elevation), sine(elevation));
    }
};

/// A ring of a limb. Its paint and tint are those of the band below it.
struct LimbSection {
    Ring ring;
    SkinBinding binding;
    Colour tint = white;
};

/// A skinned mesh for a part of a figure, in the rest pose.
struct Skin {
    Mesh mesh;
    std::vector<SkinBinding> bindings; ///< One for each vertex.

    void add(const Mesh& part, const SkinBinding& binding);
    void addBall(const Ellipsoid& shape, const SkinBinding& binding, std::uint32_t sides = 8,
                 Colour tint = white, const Quat& tilt = {1, 0, 0, 0});
    /// Lofts a limb upward, and then transforms it by `place`.
    void addLimb(const std::vector<LimbSection>& sections, std::uint32_t sides,
                 const Transform& place = {});
    /// Adds a closed surface. `pointAt` takes a heading around it and a fraction of its height.
    void addSurface(std::uint32_t sides, std::uint32_t bands,
                    const std::function<std::pair<Vec3, SkinBinding>(float, float)>& pointAt,
                    Colour tint = white);
};

} // namespace populace
