#pragma once

#include "anim/detail_bones.h"

namespace populace {

/// The underside of a foot. Points are from its ankle, in the axes of the foot lying flat.
struct Sole {
    Sole(float height, const Vec3& heelPoint, const Vec3& ballJoint)
        : ankleHeight(height), heel(heelPoint), ball(ballJoint) {}
    /// A humanoid's. If its rig has no toes, the ball is in proportion to the ankle's height.
    explicit Sole(const Rig& rig)
        : ankleHeight(toModelSpace(rig, restPose(rig))[LeftFoot].translation.y),
          ball(humanBonesIn(rig) > BoneCount ? rig[toesBone(0)].rest.translation
                                             : Vec3(0, -0.81F, 1.19F) * ankleHeight) {
        heel = {0, -ankleHeight, -0.55F * ball.z};
    }

    Sole scaled(float scale) const { return {ankleHeight * scale, heel * scale, ball * scale}; }

    /// How far below the ankle it reaches, if its toes do not bend.
    float depth(const Quat& foot) const {
        const float up = (foot * toTop).y;
        const float ahead = (foot * toFront).y;
        // As a foot is pointed its toes take over from its ball, so the depth grows all the way.
        return ankleHeight * std::max(up + 0.7F * ahead, std::max(up, -ahead / 2) - 2 * ahead);
    }
    /// The height of its lowest point, if its toes do not bend.
    float height(const Transform& foot) const { return foot.translation.y - depth(foot.rotation); }

    /// The heel or the ball, whichever is lower, and how far below the ankle that touches down.
    std::pair<Vec3, float> pivot(const Quat& foot) const {
        const float underHeel = -(foot * heel).y;
        const float underBall = ankleHeight + ball.y - (foot * ball).y;
        return underHeel > underBall ? std::pair(heel, underHeel) : std::pair(ball, underBall);
    }

    float ankleHeight;
    Vec3 heel{0};
    Vec3 ball; ///< The joint of the toes, which is a little above the ground.
};

} // namespace populace
