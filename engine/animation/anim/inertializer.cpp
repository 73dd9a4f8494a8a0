#include "anim/inertializer.h"

namespace populace {
namespace {

/// Of a critically damped spring, in radians a second. Half of an offset is gone in about 0.1 s.
constexpr float decayFrequency = 16;
constexpr float settlesAfter = 0.5F;

/// Nearly exp(-x). This library may not call the C library's, since the retargeter links it.
float decayed(float x) {
    return square(square(square(square(square(square(1 / (1 + x / 64)))))));
}

/// A rotation as a vector along its axis, as long as its angle while that is small (twice its Gibbs
/// vector). Unlike the exact logarithm, it takes no trigonometry.
Vec3 asVector(const Quat& turn) {
    return Vec3(turn.x, turn.y, turn.z) *
           (2 / std::copysign(std::max(std::abs(turn.w), 0.2F), turn.w));
}

Quat asRotation(const Vec3& vector) {
    return glm::normalize(Quat(1, vector / 2.F));
}

/// What takes one pose to another, in one of the channels of `offsets_`.
Vec3 changeBetween(const Pose& from, const Pose& to, std::size_t channel, std::size_t joints) {
    return channel < joints
               ? asVector(to[channel].rotation * glm::conjugate(from[channel].rotation))
               : to.front().translation - from.front().translation;
}

} // namespace

void Inertializer::reset() {
    sinceJump_.reset();
    last_.clear();
    beforeLast_.clear();
}

void Inertializer::jump(const Pose& pose, const Pose& later, float interval, float seconds) {
    if (last_.empty()) {
        return;
    }
    for (std::size_t channel = 0; channel < offsets_.size(); ++channel) {
        const Vec3 oldRate = beforeLast_.empty()
                                 ? Vec3(0)
                                 : changeBetween(beforeLast_, last_, channel, joints_) / lastStep_;
        const Vec3 newRate = changeBetween(pose, later, channel, joints_) / interval;
        // As it would have been at the time of the last pose.
        offsets_[channel] = {changeBetween(pose, last_, channel, joints_) + newRate * seconds,
                             oldRate - newRate};
    }
    sinceJump_ = 0;
}

void Inertializer::apply(Pose& pose, float seconds) {
    if (sinceJump_) {
        const float time = *sinceJump_ += seconds;
        const float left = decayed(decayFrequency * time);
        const auto now = [&](const Offset& offset) {
            return (offset.value + (offset.rate + offset.value * decayFrequency) * time) * left;
        };
        for (std::size_t joint = 0; joint < joints_; ++joint) {
            pose[joint].rotation = asRotation(now(offsets_[joint])) * pose[joint].rotation;
        }
        pose.front().translation += now(offsets_.back());
        sinceJump_ = time < settlesAfter ? sinceJump_ : std::nullopt;
    }
    std::swap(beforeLast_, last_);
    last_ = pose;
    lastStep_ = std::max(seconds, 1e-3F);
}

} // namespace populace
