#include "retarget/foot_planting.h"

#include "anim/poser.h"
#include "retarget/sole.h"

#include <numeric>

namespace populace {
namespace {

constexpr std::array legs{leftLeg, rightLeg};

// In seconds.
constexpr double footEase = 0.25; ///< For a lifted foot to return to the path that it had.
constexpr double hipsEase = 0.12;

// In lengths of the leg.
constexpr float nearGround = 0.05F; ///< A sole that is planted lower than this is put down.
constexpr float maxHipDip = 0.15F;
constexpr float highestUsualAnkle = 0.12F;

using Curve = std::vector<float>;

/// A sliding window filter: applies `reduce` to the values within `reach` of each one.
Curve filtered(const Curve& curve, std::size_t reach, const auto& reduce) {
    Curve result(curve.size());
    for (std::size_t i = 0; i < curve.size(); ++i) {
        const std::size_t first = i - std::min(i, reach);
        result[i] =
            reduce(std::span(curve).first(std::min(i + reach + 1, curve.size())).subspan(first));
    }
    return result;
}

Curve smoothed(const Curve& curve, std::size_t reach) {
    const auto mean = [](std::span<const float> values) {
        return std::reduce(values.begin(), values.end()) / static_cast<float>(values.size());
    };
    return filtered(filtered(curve, reach / 2, mean), reach - reach / 2, mean);
}

/// A smooth curve that is nowhere above this one.
Curve smoothedBelow(const Curve& curve, std::size_t reach) {
    return smoothed(filtered(curve, reach, std::ranges::min), reach);
}

float nthSmallest(Curve values, std::size_t rank) {
    std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(rank));
    return values[rank];
}

/// One leg in one frame.
struct LegFrame {
    Vec3 hip{0};
    Transform foot;    ///< Where the source's angles put it.
    Vec3 shift{0};     ///< From there to where it should be.
    float planted = 0; ///< 1 while it is planted, and 0 in mid-air.

    Vec3 goal() const { return foot.translation + shift; }
};

class FootPlanter {
public:
    FootPlanter(std::span<HumanoidPose> stances, const Rig& rig, double frameTime)
        : stances_(stances), frameTime_(frameTime), poser_(rig), sole_(rig),
          leg_(poser_.limbLength(LeftUpperLeg)),
          // The cap keeps the work linear at any frame rate.
          hipsWindow_(static_cast<std::size_t>(std::min(std::round(hipsEase / frameTime), 64.0))) {
        for (const HumanoidPose& stance : stances) {
            poser_.pose() = poseOf(rig, stance);
            for (std::size_t side = 0; side < 2; ++side) {
                steps_.at(side).push_back(
                    {poser_.at(legs.at(side).upper).translation, poser_.at(legs.at(side).end)});
            }
        }
    }

    /// The ground is where the soles mostly come down to. The body is lifted where they go lower.
    void findGround() {
        Curve soles(stances_.size());
        for (std::size_t i = 0; i < soles.size(); ++i) {
            soles[i] = std::min(clearance(steps_[0][i].foot), clearance(steps_[1][i].foot));
        }
        const float ground = nthSmallest(soles, soles.size() / 4);
        soles = smoothed(soles, hipsWindow_);
        for (std::size_t i = 0; i < soles.size(); ++i) {
            const float under = std::min(ground, soles[i]);
            stances_[i].hips.y -= under;
            for (std::vector<LegFrame>& steps : steps_) {
                steps[i].hip.y -= under;
                steps[i].foot.translation.y -= under;
            }
        }
    }

    void placeFoot(std::size_t side, const AnklePath& source,
                   std::span<const FootContact> contacts) {
        const std::span steps(steps_.at(side));
        const std::vector<FrameRange> ranges = framesOf(contacts, frameTime_, steps.size());
        for (const auto& [first, end] : ranges) {
            plant(steps.subspan(first, end - first), std::span(source).subspan(first));
        }
        for (std::size_t i = 0; i < ranges.size(); ++i) {
            const auto& [first, end] = ranges[i];
            ease(steps, first, -1, i > 0 ? first - ranges[i - 1].end : first);
            ease(steps, end - 1, 1,
                 (i + 1 < ranges.size() ? ranges[i + 1].first : steps.size()) - end);
        }
        // A free foot is lifted clear of the ground. A planted one is tipped instead.
        for (LegFrame& step : steps) {
            const float wanted = ankleHeightFor(step.foot.rotation);
            const float least = glm::mix(wanted, std::min(wanted, sole_.ankleHeight), step.planted);
            step.shift.y += std::max(least - step.goal().y, 0.F);
        }
    }

    /// The hips rise and fall with the planted feet, so that the knees keep their bend, and dip
    /// where a leg would not reach.
    void placeHips() {
        Curve rises(stances_.size());
        for (std::size_t i = 0; i < rises.size(); ++i) {
            const LegFrame& left = steps_[0][i];
            const LegFrame& right = steps_[1][i];
            rises[i] = (left.shift.y * left.planted + right.shift.y * right.planted) /
                       std::max(left.planted + right.planted, 1.F);
        }
        rises = smoothed(rises, hipsWindow_);
        Curve dips(rises.size());
        for (std::size_t i = 0; i < dips.size(); ++i) {
            dips[i] = std::min(dipFor(steps_[0][i], rises[i]), dipFor(steps_[1][i], rises[i]));
        }
        dips = smoothedBelow(dips, hipsWindow_);
        for (std::size_t i = 0; i < dips.size(); ++i) {
            stances_[i].hips.y += rises[i] + dips[i];
        }
    }

    void bendLegs() {
        for (std::size_t i = 0; i < stances_.size(); ++i) {
            poser_.pose() = poseOf(poser_.rig(), stances_[i]);
            for (std::size_t side = 0; side < 2; ++side) {
                bend(stances_[i], legs.at(side), steps_.at(side)[i]);
            }
        }
    }

private:
    /// The ankle height allowed for a foot's rotation. Tiptoe lifts a body only in proportion to
    /// its legs, so an outsize foot gets less height than it needs, and is tilted less.
    float ankleHeightFor(const Quat& foot) const {
        const float depth = sole_.depth(foot);
        const float usual =
            std::min(highestUsualAnkle * leg_ / std::max(sole_.ankleHeight, tiny), 1.F);
        return std::min(depth, glm::mix(sole_.ankleHeight, depth, usual));
    }

    float clearance(const Transform& foot) const {
        return foot.translation.y - ankleHeightFor(foot.rotation);
    }

    /// Gives the ankle the source's path, offset to this ankle's mean position.
    void plant(std::span<LegFrame> steps, std::span<const Vec3> source) const {
        glm::dvec3 sum(0);
        for (std::size_t i = 0; i < steps.size(); ++i) {
            sum += steps[i].foot.translation - source[i];
        }
        Vec3 offset(sum / static_cast<double>(steps.size()));
        Curve soles(steps.size());
        for (std::size_t i = 0; i < steps.size(); ++i) {
            soles[i] = clearance({source[i] + offset, steps[i].foot.rotation});
        }
        const float height = nthSmallest(soles, soles.size() / 2);
        offset.y -= height < nearGround * leg_ ? height : 0;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            steps[i].shift = source[i] + offset - steps[i].foot.translation;
            steps[i].planted = 1;
        }
    }

    /// Fades out the shift at the edge of a contact, over the `free` frames after it (`sign` 1) or
    /// before it (-1). Across a short gap, the fades from its two sides add up to one.
    void ease(std::span<LegFrame> steps, std::size_t edge, int sign, std::size_t free) const {
        const double length = std::min(footEase / frameTime_, static_cast<double>(free + 1));
        for (std::size_t away = 1; static_cast<double>(away) < length; ++away) {
            const auto fraction =
                static_cast<float>(1 - glm::smoothstep(0.0, length, static_cast<double>(away)));
            LegFrame& step = steps[sign > 0 ? edge + away : edge - away];
            step.shift += steps[edge].shift * fraction;
            step.planted += fraction;
        }
    }

    /// A leg may use only half of its slack. Near straight, the least change would snap its knee.
    float reachOf(const LegFrame& step) const {
        return (glm::distance(step.hip, step.foot.translation) + leg_) / 2;
    }

    /// How far the hips must drop for the leg to reach: zero or less. A dip cannot help a leg that
    /// is held out level.
    float dipFor(const LegFrame& step, float rise) const {
        const Vec3 down = step.goal() - step.hip - rise * toTop;
        const float drop =
            std::sqrt(std::max(square(reachOf(step)) - lengthSquared(onGround(down)), 0.F));
        return std::clamp(drop + down.y, -maxHipDip * leg_, 0.F) *
               glm::smoothstep(0.3F, 0.6F, -down.y / leg_);
    }

    /// Each bone takes the shortest rotation, so that it keeps its twist.
    void bend(HumanoidPose& stance, const Limb& leg, const LegFrame& step) {
        const Vec3 hip = poser_.at(leg.upper).translation;
        const Vec3 along = unitOr(step.foot.translation - step.hip, leg.along);
        const Vec3 thigh = poser_.at(leg.lower).translation - hip;
        // Where the knee is straight, only the thigh's twist says which way it bends.
        const Vec3 pole =
            thigh - along * glm::dot(thigh, along) +
            0.15F * leg_ * glm::cross(along, stance.rotations.at(leg.upper) * leg.hinge);
        poser_.solveTwoBoneIk(leg.upper, leg.hinge,
                              hip + noLongerThan(step.goal() - hip, reachOf(step)), pole);
        for (const Bone bone : {leg.upper, leg.lower}) {
            const Vec3 rest = unitOr(poser_.rig()[bone + 1U].rest.translation, leg.along);
            Quat& rotation = stance.rotations.at(bone);
            rotation = Quat(rotation * rest, poser_.at(bone).rotation * rest) * rotation;
        }
        stance.rotations.at(leg.end) =
            flattenedFoot(step.foot.rotation, poser_.at(leg.end).translation.y);
    }

    /// The foot, turned toward flat until its sole is no deeper than `room` below its ankle.
    Quat flattenedFoot(const Quat& foot, float room) const {
        if (sole_.depth(foot) <= std::max(room, sole_.ankleHeight) + 1e-4F * leg_) {
            return foot;
        }
        const Quat flat = Quat(foot * toTop, toTop) * foot;
        float fraction = 0;
        for (int halving = 1; halving <= 10; ++halving) {
            const float further = fraction + std::ldexp(1.F, -halving);
            fraction =
                sole_.depth(interpolateRotation(flat, foot, further)) <= room ? further : fraction;
        }
        return interpolateRotation(flat, foot, fraction);
    }

    std::span<HumanoidPose> stances_;
    double frameTime_;
    Poser poser_;
    Sole sole_;
    float leg_;
    std::size_t hipsWindow_;
    std::array<std::vector<LegFrame>, 2> steps_;
};

} // namespace

void plantFeet(std::span<HumanoidPose> stances, const Rig& rig, const SourceFootMotion& footwork) {
    FootPlanter planter(stances, rig, footwork.frameTime);
    planter.findGround();
    for (std::size_t side = 0; side < 2; ++side) {
        planter.placeFoot(side, footwork.ankles.at(side), footwork.contacts.at(side));
    }
    planter.placeHips();
    planter.bendLegs();
}

} // namespace populace
