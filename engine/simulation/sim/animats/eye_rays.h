#pragma once

#include "sim/animats/animat_parts.h"
#include "sim/animats/visible_scenery.h"

namespace populace {

/// The one colour that eyes see of an inhabitant.
Colour seenColourOf(const State& state, Inhabitant one);

/// Something that moves, where it is at one tick: a mesh, or else an ellipsoid of one colour.
struct MovingShape {
    Vec3 centre{0};
    float radius = 0; ///< Of a sphere that holds it.
    Transform place;
    const ColouredMesh* mesh = nullptr;
    Vec3 radii{0};
    Colour colour;
    Inhabitant inhabitant = nobody;
    const std::string* id = nullptr;
};

/// The props and blocks, and then the food and the inhabitants. Empty if nobody has eyes.
std::vector<MovingShape> movingShapesOf(const State& state);

/// Casts the rays of one agent's eyes, as far as its vision reaches.
class EyeRays final : public RayCaster {
public:
    EyeRays(const State& state, std::span<const MovingShape> shapes, Inhabitant agent);

    void cast(const Vec3& origin, std::span<const Vec3> directions, std::size_t columns,
              std::span<RaySample> samples) const override;

private:
    void castAtScenery(const Vec3& origin, std::span<const Vec3> directions,
                       std::span<const std::uint32_t> rays, std::span<RaySample> samples) const;
    Colour throughWater(Colour colour, const Vec3& origin, const Vec3& direction,
                        float distance) const;

    const State& state_;
    float range_;
    std::vector<const MovingShape*> shapes_; ///< Those within range.
    std::vector<const WaterVolume*> waters_;
};

EyesInput eyesInputOf(const State& state, const Animat& animat, const EyeRays& rays);

} // namespace populace
