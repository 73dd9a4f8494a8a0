#pragma once

#include "scene/camera.h"
#include "spatial/scenery.h"

// Which floor the pointer means.

namespace populace {

/// The floor that a ray points at. The ray passes through walls and stock props. At a model's wall
/// it means the floor in front of that. In a plan it means the floor that the plan edits.
std::optional<Vec3> raycastFloor(const Scenery& scenery, const Ray& ray);
std::optional<Vec3> raycastLevelPlane(float height, const Ray& ray);

/// Whether two places are on one storey or one slope, and not one above the other.
bool isSameFloor(const Scenery& scenery, const Vec3& from, const Vec3& to);

/// Keeps a dragged thing on the floor under the pointer.
class FloorTracker {
public:
    /// `foot` is on the floor below `grabbed`. There is no tracker if the foot is hidden by another
    /// floor or a wall, since the thing would jump there at once.
    static std::optional<FloorTracker> start(std::shared_ptr<const Scenery> scenery,
                                             const Ray& pressed, const Vec3& grabbed,
                                             const Vec3& foot);

    std::optional<Vec3> footAt(Ray ray) const;
    /// How far the foot has moved since the press.
    std::optional<Vec3> offsetAt(const Ray& ray) const;

private:
    std::shared_ptr<const Scenery> scenery_;
    float drop_ = 0; ///< From the grabbed point to the foot.
    Vec3 start_{0};
};

} // namespace populace
