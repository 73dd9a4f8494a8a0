#include "bodies/imported/own_gaits.h"

#include "asset/playback.h"
#include "retarget/pose_samples.h"

namespace populace {
namespace {

constexpr float slowestGait = 0.15F;

bool isAirborne(GaitKind kind) {
    return kind == GaitKind::Fly || kind == GaitKind::Swim;
}

/// For a clip that stays in place: the median speed of the lowest joints, while they are down.
float contactSpeed(const Asset& asset, const Clip& clip, float scale) {
    const std::size_t count = std::min<std::size_t>(clip.frames(), 240);
    const PoseSamples samples(asset.rig, clip, 0, count);
    const std::vector<Pose>& frames = samples.frames();
    std::map<std::size_t, std::pair<float, float>>
        heights; // The range of each joint that has skin.
    for (const Influences& influences : asset.skin) {
        heights.try_emplace(influences.joints[0]);
    }
    float ground = std::numeric_limits<float>::max();
    for (auto& [joint, range] : heights) {
        range = {std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest()};
        for (const Pose& frame : frames) {
            range = {std::min(range.first, frame[joint].translation.y),
                     std::max(range.second, frame[joint].translation.y)};
        }
        // A joint that never lifts, such as a root, is no foot.
        ground =
            (range.second - range.first) * scale > 0.01F ? std::min(ground, range.first) : ground;
    }
    std::vector<float> steps{0};
    for (const auto& [joint, range] : heights) {
        const auto [lowest, highest] = range;
        const bool isFoot = (lowest - ground) * scale < 0.08F && (highest - lowest) * scale > 0.01F;
        for (std::size_t frame = 1; frame < count && isFoot; ++frame) {
            const Vec3& from = frames[frame - 1][joint].translation;
            const Vec3& to = frames[frame][joint].translation;
            if (std::max(from.y, to.y) < glm::mix(lowest, highest, 0.25F)) {
                steps.push_back(glm::length(onGround(to - from)));
            }
        }
    }
    std::ranges::sort(steps);
    return steps[steps.size() / 2] * scale * static_cast<float>(count - 1) /
           static_cast<float>(clip.seconds());
}

OwnGait measuredGait(const Asset& asset, const NamedGesture& gesture, GaitKind kind, float scale) {
    const Clip& clip = asset.clips[static_cast<std::size_t>(gesture.clip)];
    OwnGait gait{&gesture, kind,
                 std::max(clip.seconds() - gesture.loopFrom * clip.frameTime, clip.frameTime)};
    if (!isAirborne(kind) && !asset.skin.empty() && clip.frames() > 2) {
        const float travel =
            glm::length(rootMotionOf(asset, gesture)) * scale / static_cast<float>(gait.period);
        gait.speed = travel > slowestGait ? travel : contactSpeed(asset, clip, scale);
    }
    gait.paced = gait.speed > slowestGait;
    gait.speed = gait.paced ? gait.speed : kind == GaitKind::Walk ? 1.4F : 4.5F;
    return gait;
}

} // namespace

double OwnGait::frequencyAt(float ownSpeed) const {
    // Feet that slide look better than legs that blur. Wings and fins only beat somewhat faster.
    const float rate = paced              ? std::clamp(ownSpeed / speed, 0.25F, 3.F)
                       : isAirborne(kind) ? std::min(0.8F + 0.2F * ownSpeed / speed, 2.F)
                                          : 1;
    return rate / period;
}

std::vector<OwnGait> findOwnGaits(const Asset& asset, bool isCreature, float scale) {
    const GestureTable& table = asset.gestureTable;
    std::vector<OwnGait> gaits;
    for (const NamedGesture& gesture : table.gestures) {
        const GaitKind named = gaitKindOf(gesture.name);
        const bool isMain = gesture.name == table.inMotion ||
                            (isCreature && table.gestures.size() == 1 && table.notInMotion.empty());
        // Further walks are variants, which differ in style and not in speed.
        if (gesture.clip != noClip &&
            (isMain || (named != GaitKind::None && named != GaitKind::Walk))) {
            gaits.push_back(measuredGait(asset, gesture,
                                         named == GaitKind::None ? GaitKind::Walk : named, scale));
        }
    }
    return gaits;
}

const OwnGait* chooseGait(std::span<const OwnGait> gaits, float speed, bool airborne) {
    const auto misfit = [&](const OwnGait& gait) {
        const float ratio = std::max(speed, slowestGait) / gait.speed;
        return std::pair(isAirborne(gait.kind) != airborne, std::max(ratio, 1 / ratio));
    };
    const auto best = std::ranges::min_element(gaits, {}, misfit);
    return best == gaits.end() || (isAirborne(best->kind) && !airborne) ? nullptr : &*best;
}

} // namespace populace
