#include "display/camera_pose.h"

namespace populace {
namespace {

/// A cubic Hermite spline through one value of each key. It eases out of the first key and into
/// the last, and holds still between keys that are equal.
template <class T>
T splineThrough(std::span<const CameraKey> keys, double seconds, const auto& valueOf) {
    const auto next = static_cast<std::size_t>(
        std::ranges::upper_bound(keys, seconds, {}, &CameraKey::time) - keys.begin());
    if (next == 0 || next == keys.size()) {
        return valueOf(next == 0 ? keys.front() : keys.back());
    }
    const double length = keys[next].time - keys[next - 1].time;
    const auto tangentAt = [&](std::size_t key) {
        if (key == 0 || key + 1 == keys.size() || valueOf(keys[key]) == valueOf(keys[key - 1]) ||
            valueOf(keys[key]) == valueOf(keys[key + 1])) {
            return T(0);
        }
        return (valueOf(keys[key + 1]) - valueOf(keys[key - 1])) *
               static_cast<float>(length / (keys[key + 1].time - keys[key - 1].time));
    };
    const auto share = static_cast<float>((seconds - keys[next - 1].time) / length);
    return glm::mix(valueOf(keys[next - 1]), valueOf(keys[next]), square(share) * (3 - 2 * share)) +
           share * (1 - share) * ((1 - share) * tangentAt(next - 1) - share * tangentAt(next));
}

Inhabitant indexInRoster(const DisplayState& display, const std::string& id) {
    const auto index = static_cast<std::size_t>(
        id.empty() ? std::ssize(display.roster)
                   : std::ranges::find(display.roster, id, &Profile::id) - display.roster.begin());
    return index < std::min(display.roster.size(), display.figures.size())
               ? static_cast<Inhabitant>(index)
               : nobody;
}

} // namespace

float CameraPose::heading() const {
    return headingOf(unitOr(onGround(target - position), Vec2(0, 1)));
}

float CameraPose::pitch() const {
    const Vec3 way = unitOr(target - position, Vec3(0, 0, 1));
    return headingOf({way.y, glm::length(onGround(way))});
}

float CameraPose::halfAngle() const {
    constexpr float halfFrameWidth = 18;
    return headingOf({halfFrameWidth, lens});
}

CameraPose keyedPoseOf(const FilmCamera& camera, double seconds) {
    if (camera.keys.empty()) {
        return {camera.position, camera.target, camera.lens, camera.cutaway};
    }
    std::vector<CameraKey> keys = camera.keys;
    std::ranges::stable_sort(keys, {}, &CameraKey::time);
    const auto lensOf = [&](const CameraKey& key) { return key.lens.value_or(camera.lens); };
    const auto [widest, longest] = std::ranges::minmax(keys, {}, lensOf);
    return {
        splineThrough<Vec3>(keys, seconds, std::mem_fn(&CameraKey::position)),
        splineThrough<Vec3>(keys, seconds, std::mem_fn(&CameraKey::target)),
        std::clamp(splineThrough<float>(keys, seconds, lensOf), lensOf(widest), lensOf(longest)),
        camera.cutaway};
}

CameraPose cameraPoseOf(const FilmCamera& camera, const DisplayState& display) {
    CameraPose pose = keyedPoseOf(camera, display.seconds);
    if (const Inhabitant one = indexInRoster(display, camera.follow); one != nobody) {
        pose.position += display.figures[one].position;
        pose.target += display.figures[one].position;
    }
    if (const Inhabitant one = indexInRoster(display, camera.lookAt); one != nobody) {
        pose.target = glm::mix(display.figures[one].position, display.eyesOf(one), 0.8F);
    }
    return pose;
}

const FilmCamera& cameraOfShotAt(std::span<const Shot> shots, std::span<const FilmCamera> cameras,
                                 double seconds) {
    // A cut that is meant for a frame's own time must not miss it by rounding.
    const auto next = std::ranges::upper_bound(shots, seconds + 1e-6, {}, &Shot::time);
    const Shot& shot = next == shots.begin() ? *next : *(next - 1);
    return *std::ranges::find(cameras, shot.camera, &FilmCamera::id);
}

} // namespace populace
