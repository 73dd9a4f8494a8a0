#include "operations/camera_points.h"

#include "schema/describe.h"
#include "schema/lookup.h"

namespace populace {
namespace {

template <auto Member>
CameraPoint cameraPoint(const auto& owner, const PropertyPath& above) {
    return {&rowOf<Member>(), above / keyOf<Member>(), owner.*Member};
}

} // namespace

std::vector<CameraPoint> cameraPointsOf(const FilmCamera& camera) {
    if (!camera.follow.empty()) {
        return {};
    }
    if (camera.keys.empty()) {
        return {cameraPoint<&FilmCamera::position>(camera, {}),
                cameraPoint<&FilmCamera::target>(camera, {})};
    }
    std::vector<CameraPoint> points;
    for (std::size_t i = 0; i < camera.keys.size(); ++i) {
        const PropertyPath key = PropertyPath{keyOf<&FilmCamera::keys>()} / i;
        points.push_back(cameraPoint<&CameraKey::position>(camera.keys[i], key));
        points.push_back(cameraPoint<&CameraKey::target>(camera.keys[i], key));
    }
    return points;
}

} // namespace populace
