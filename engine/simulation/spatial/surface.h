#pragma once

#include "spatial/barrier.h"
#include "spatial/face.h"

#include <vector>

// What an upright line meets in the scenery, and where a walker can stand among that.

namespace populace {

/// By default, the flat ground.
struct SurfaceHit {
    enum class Use : std::uint8_t {
        Floor,
        None,      ///< It is too steep, an underside, or the top of a stock prop.
        Forbidden, ///< It is flat, but its author marked it as not walkable.
    };

    float height = 0;
    Use use = Use::Floor;
    FaceSide side = FaceSide::Sheet;
    bool ofGroundModel = false;

    bool operator==(const SurfaceHit&) const = default;
};

/// Adds the flat ground at height 0, unless the ground's model replaces it. It is kept under a
/// bridge, whose underside shows that there is air below.
void addGroundPlane(std::vector<SurfaceHit>& surfaces);

/// Whether a point at this height is inside a solid shape of a model.
bool isBuried(std::span<const SurfaceHit> surfaces, float height);

struct Footing {
    enum class Kind : std::uint8_t { Firm, NoFloor, Obstructed };

    Kind kind = Kind::NoFloor;
    float height = 0;

    explicit operator bool() const { return kind == Kind::Firm; }
};

/// Where a walker's feet come to rest when it steps here from a floor at its present height.
Footing footingAmong(std::span<const SurfaceHit> surfaces, const BodyCylinder& body);

/// A walker strides over a crack in the floor that is up to this wide.
constexpr float widestCrack = 0.22F;

} // namespace populace
