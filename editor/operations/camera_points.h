#pragma once

#include "schema/property_path.h"
#include "world/film_entities.h"

namespace populace {

/// One of the points that place a camera.
struct CameraPoint {
    const Property* property = nullptr;
    PropertyPath path;
    Vec3 place{0};
};

/// Its position and aim point, or those of each key. There are none for one that follows somebody,
/// since its points are not places in the world.
std::vector<CameraPoint> cameraPointsOf(const FilmCamera& camera);

} // namespace populace
