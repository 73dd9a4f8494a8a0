#include "bake/camera_baker.h"

namespace populace {
namespace {

CameraPose mixCameraPoses(const CameraPose& from, const CameraPose& to, float fraction) {
    return {glm::mix(from.position, to.position, fraction),
            glm::mix(from.target, to.target, fraction), glm::mix(from.lens, to.lens, fraction)};
}

void addFrame(BakedCamera& camera, const CameraPose& pose) {
    camera.places.push_back(
        {pose.position, turned(pose.heading() + pi, {0, 1, 0}) * turned(pose.pitch(), {1, 0, 0})});
    camera.focalLengths.push_back(pose.lens);
}

} // namespace

CameraBaker::CameraBaker(const World& world) : cameras_(camerasOf(world)), shots_(shotsOf(world)) {
    std::ranges::sort(cameras_, {}, &FilmCamera::id);
}

void CameraBaker::recordTick(const DisplayState& display) {
    for (const FilmCamera& camera : cameras_) {
        poses_.push_back(cameraPoseOf(camera, display));
    }
}

std::vector<BakedCamera> CameraBaker::bake(const FrameTimes& range, Tick firstTick) const {
    const std::size_t count = cameras_.size();
    if (count == 0) {
        return {};
    }
    std::vector<BakedCamera> baked;
    baked.reserve(count + 1);
    for (const FilmCamera& camera : cameras_) {
        baked.push_back({camera.id, camera.aspect});
    }
    if (!shots_.empty()) {
        baked.push_back({"shots", cameraOfShotAt(shots_, cameras_, range.from).aspect});
    }
    const std::vector<CameraPose> poses =
        SampledFrames(range, firstTick, poses_.size() / count).of(poses_, count, mixCameraPoses);
    for (std::size_t i = 0; i < poses.size(); ++i) {
        addFrame(baked[i % count], poses[i]);
        if (!shots_.empty() && &cameraOfShotAt(shots_, cameras_, range.secondsAtFrame(i / count)) ==
                                   &cameras_[i % count]) {
            addFrame(baked.back(), poses[i]);
        }
    }
    return baked;
}

} // namespace populace
