#include "bodies/motion/foot_lock.h"

namespace populace {
namespace {

// In lengths of the leg.
constexpr float highestLock = 0.12F; ///< A foot that is down higher up is on something of its own.
constexpr float longestPull = 0.3F;
constexpr float longestStandingPull = 0.15F;
constexpr float longestOverreach = 0.04F;
constexpr float stepEndsWithin = 0.03F;
constexpr float highestStep = 0.06F;
constexpr float leastClearance = 0.025F;

constexpr float shortestStep = 0.2F; ///< In seconds.

constexpr float mostYaw = 0.6F;
constexpr float steepestFoot = 0.9F; ///< The sine of its pitch, on tiptoe.
/// A capture's planted foot rocks by up to this much, and twists this fast, from noise alone.
constexpr float noisyTilt = radians(6);
constexpr float noisyTwist = 0.5F;
/// Of the spring that returns a lifted foot to its motion, in radians a second.
constexpr float returnFrequency = 18;

float withoutNoise(float value, float noise) {
    return value - std::clamp(value, -noise, noise);
}

Vec2 facingOfFoot(const Quat& foot) {
    return unitOr(rightOf(onGround(foot * toLeft)), Vec2(0, 1));
}

Quat decayed(const Quat& turn, float kept) {
    return glm::normalize(Quat(1 - kept, 0, 0, 0) + (turn.w < 0 ? -turn : turn) * kept);
}

} // namespace

FootLock::Support FootLock::supportUnder(Vec2 ankle, Vec2 facing, const GroundHeight& floor) const {
    const float back = 0.5F * sole_.heel.z;
    const float front = std::max(1.3F * sole_.ball.z, back + 0.02F);
    const float behind = floor(ankle + facing * back);
    const float ahead = floor(ankle + facing * front);
    if (behind == ahead) {
        return {ahead};
    }
    const float middle = floor(ankle + facing * (back + front) / 2.F);
    const float slope = (ahead - behind) / (front - back);
    if (std::abs(middle - (ahead + behind) / 2) > 0.25F * std::abs(ahead - behind) ||
        std::abs(slope) > 1) {
        return {std::max(ahead, behind)};
    }
    return {behind - slope * back, -std::atan(slope)};
}

void FootLock::takeOver(const PosedLeg& leg, float height, const GroundHeight& floor) {
    const bool fresh = source_ == Source::None;
    source_ = Source::Captured;
    posed_ = leg.ankle;
    const Transform& from = fresh ? leg.ankle : ankle_;
    support_ = supportUnder(onGround(from.translation), facingOfFoot(from.rotation), floor);
    clearance_ = fresh ? (leg.state.down && height < highestLock * leg_ ? 0 : height)
                       : from.translation.y - sole_.pivot(from.rotation).second - support_.height;
    offset_ = {atHeight(onGround(from.translation - leg.ankle.translation), clearance_ - height)};
    const Quat turn = from.rotation * glm::conjugate(leg.ankle.rotation);
    yaw_ = twistOf(turn);
    tilt_ = turn * turned(-yaw_, toTop);
    grip_ = leg.state.down ? 1 : 0;
    locked_ = stepping_ = false;
}

Quat FootLock::levelRotation(const PosedLeg& leg, float seconds) {
    const float kept = 1 - smoothingFactor(12, seconds);
    const Quat& posed = leg.ankle.rotation;
    if (locked_) {
        // It turns only as the capture's foot does, whatever turns the body.
        const float limit = std::max(mostYaw, std::abs(yaw_));
        yaw_ = std::clamp(yaw_ + withoutNoise(leg.state.twist, noisyTwist) * seconds -
                              twistOf(posed * glm::conjugate(posed_.rotation)),
                          -limit, limit);
    } else {
        yaw_ *= kept;
    }
    tilt_ = decayed(tilt_, kept);
    grip_ = glm::mix(grip_, leg.state.down ? 1.F : 0.F, smoothingFactor(30, seconds));
    const Quat rotation = tilt_ * turned(yaw_, toTop) * posed;
    const Vec3 toFlat = noLongerThan(glm::cross(rotation * toTop, toTop), noisyTilt) * grip_;
    return glm::normalize(Quat(1, toFlat / 2.F) * rotation);
}

Quat FootLock::heelLift(const PosedLeg& leg, const Quat& rotation, float seconds) const {
    constexpr float fastestLift = 4; // Radians a second.
    constexpr int rounds = 2;
    const Vec3 ball = ankle_ * sole_.ball;
    const Vec3 axis = atHeight(-rightOf(facingOfFoot(rotation)), 0);
    const float reach = std::max(0.985F * leg_, glm::distance(leg.hip, leg.ankle.translation));
    Quat lift(1, 0, 0, 0);
    for (int round = 0; round < rounds; ++round) { // Newton's method.
        const Vec3 fromBall = lift * rotation * -sole_.ball;
        const Vec3 toHip = leg.hip - ball - fromBall;
        const float lacking = glm::length(toHip) - reach;
        const float gain = glm::dot(glm::cross(axis, fromBall), toHip) / glm::length(toHip);
        const float room = steepestFoot + (lift * rotation * toFront).y;
        // A foot that is ahead lands on its heel.
        if (lacking < 0.001F || gain < 0.05F * leg_ || room <= 0 ||
            glm::dot(glm::cross(axis, toTop), leg.hip - ball) < -0.1F * leg_) {
            break;
        }
        lift =
            turned(std::min({lacking / gain, room, fastestLift * seconds / rounds}), axis) * lift;
    }
    return lift;
}

bool FootLock::isStrained(const PosedLeg& leg) const {
    // Someone who stands for long stands as the capture does.
    const float settled = std::min(sinceChange_ / 1.5F, 1.F);
    const Vec2 pull = onGround(offset_.value);
    const float patience = leg.otherIsLocked ? 1 : 1.7F;
    // How far the hip must drop for a stair does not count.
    const float reach = glm::distance(leg.hip, leg.ankle.translation + atHeight(pull, 0));
    return glm::length(pull) / leg_ + 0.25F * settled * std::abs(yaw_) >
               glm::mix(longestPull, longestStandingPull, square(settled)) * patience ||
           reach > (1 + longestOverreach * patience) * leg_;
}

void FootLock::followFloor(Vec2 place, Vec2 facing, Vec2 posedVelocity, float seconds,
                           const GroundHeight& floor) {
    Support wanted = landing_;
    if (locked_) {
        wanted.height += floor(onGround(landingPoint_)) - landingPoint_.y;
    } else {
        wanted = landing_ = supportUnder(place, facing, floor);
        const float under = wanted.height;
        // It rises before a stair, so that its toes clear the edge.
        const Vec2 soon = place + facing * (2 * sole_.ball.z) + 0.08F * posedVelocity;
        wanted.height = lengthSquared(posedVelocity) > square(0.5F * leg_) && wanted.pitch == 0
                            ? std::max(under, floor(soon))
                            : under;
        support_.height = std::max(support_.height, under - clearance_);
    }
    support_.height = glm::mix(support_.height, wanted.height, smoothingFactor(24, seconds));
    support_.pitch = glm::mix(support_.pitch, wanted.pitch, smoothingFactor(24, seconds));
}

const Transform& FootLock::lock(const PosedLeg& leg, float seconds, const GroundHeight& floor) {
    const Vec3& posed = leg.ankle.translation;
    const float height = posed.y - leg.level - sole_.pivot(leg.ankle.rotation).second;
    const bool fresh = source_ == Source::None;
    if (source_ != Source::Captured) {
        takeOver(leg, height, floor);
    }
    // A jump between takes may lift a foot that has only just landed.
    const bool justLanded =
        locked_ && sinceChange_ < shortestStep / 2 && height < leastClearance * leg_;
    const bool down = (leg.state.down && height < highestLock * leg_) || justLanded;
    locked_ = locked_ && down;
    sinceChange_ += seconds;
    Quat level = levelRotation(leg, seconds);
    const Vec2 facing = facingOfFoot(level);
    const Quat slope = turned(support_.pitch, atHeight(-rightOf(facing), 0));
    if (locked_) {
        const Quat lift = heelLift(leg, slope * level, seconds);
        tilt_ = lift * tilt_;
        level = lift * level;
    }
    const Quat rotation = slope * level;
    const auto [pivot, depth] = sole_.pivot(level);

    if (locked_) {
        offset_ = {atHeight(onGround(ankle_ * pivot - rotation * pivot - posed), offset_.value.y)};
        stepping_ = isStrained(leg);
        locked_ = !stepping_;
        sinceChange_ = stepping_ ? 0 : sinceChange_;
    } else {
        offset_.follow(Vec3(0), returnFrequency, 1, seconds);
        stepping_ = stepping_ && down &&
                    (sinceChange_ < shortestStep ||
                     glm::length(onGround(offset_.value)) > stepEndsWithin * leg_);
    }
    const Vec2 place = onGround(posed + offset_.value);
    const Vec2 posedVelocity = onGround(posed - posed_.translation) / std::max(seconds, 1e-3F);
    posed_ = leg.ankle;
    const float pitch = -(level * toFront).y;
    if (down && !stepping_) {
        // A steep foot rolls on from its ball to the tips of its toes, if the leg needs that.
        const float lacking =
            glm::distance(leg.hip, atHeight(place, support_.height + depth)) - 0.99F * leg_;
        const float onToes =
            glm::smoothstep(0.5F, 0.8F, pitch) *
            std::max(std::min(std::max(height, 1.2F * lacking), 0.8F * sole_.ball.z), 0.F);
        clearance_ =
            glm::mix(clearance_, onToes, onToes > clearance_ ? 1 : smoothingFactor(50, seconds));
        offset_.value.y = clearance_ - height;
    } else {
        // A foot that moves is off the ground.
        const float lift = std::min(0.015F * glm::length(posedVelocity), leastClearance * leg_) +
                           0.025F * glm::length(onGround(offset_.rate));
        clearance_ = std::max(height + offset_.value.y, std::min(lift, highestStep * leg_));
    }
    followFloor(place, facing, down ? Vec2(0) : posedVelocity, seconds, floor);
    if (down && !stepping_ && !locked_) {
        locked_ = true;
        sinceChange_ = 0;
        landingPoint_ = atHeight(place, floor(place));
    }

    toeBend_ = std::max(pitch - clearance_ / std::max(0.6F * sole_.ball.z, tiny), 0.F);
    moveTo(
        {atHeight(place, support_.height + clearance_ + depth / cosine(support_.pitch)), rotation},
        fresh ? 0 : seconds);
    return ankle_;
}

const Transform& FootLock::follow(const Transform& placed, float seconds) {
    const bool fresh = source_ == Source::None;
    if (source_ != Source::Placed) {
        const Transform& from = fresh ? placed : ankle_;
        offset_ = {from.translation - placed.translation};
        tilt_ = from.rotation * glm::conjugate(placed.rotation);
        source_ = Source::Placed;
        locked_ = stepping_ = false;
    }
    offset_.follow(Vec3(0), returnFrequency, 1, seconds);
    tilt_ = decayed(tilt_, 1 - smoothingFactor(10, seconds));
    moveTo({placed.translation + offset_.value, tilt_ * placed.rotation}, fresh ? 0 : seconds);
    return ankle_;
}

void FootLock::moveTo(const Transform& ankle, float seconds) {
    velocity_ = seconds > 0 ? (ankle.translation - ankle_.translation) / seconds : Vec3(0);
    ankle_ = ankle;
}

} // namespace populace
