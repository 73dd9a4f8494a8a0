#include "anim/poser.h"

#include "anim/humanoid.h"

namespace populace {

Vec3 middleJointOf(const Vec3& target, float first, float second, const Vec3& pole) {
    const Vec3 toward = unitOr(target, -toTop);
    const float distance =
        std::max(std::min(glm::length(target), first + second), std::abs(first - second) + 0.01F);
    const float ahead = (square(distance) + square(first) - square(second)) / (2 * distance);
    return toward * ahead + unitOr(pole - toward * glm::dot(pole, toward), Vec3(0)) *
                                std::sqrt(std::max(square(first) - square(ahead), 0.F));
}

Transform Poser::at(std::size_t joint) const {
    const int parent = rig()[joint].parent;
    return parent == noJoint ? pose_[joint] : at(static_cast<std::size_t>(parent)) * pose_[joint];
}

float Poser::limbLength(std::size_t upper) const {
    return glm::length(pose_[upper + 1].translation) + glm::length(pose_[upper + 2].translation);
}

void Poser::set(std::size_t joint, const Quat& rotation) {
    const int parent = rig()[joint].parent;
    pose_[joint].rotation =
        parent == noJoint
            ? rotation
            : glm::normalize(glm::conjugate(at(static_cast<std::size_t>(parent)).rotation) *
                             rotation);
}

void Poser::solveTwoBoneIk(std::size_t upper, const Vec3& hinge, const Vec3& target,
                           const Vec3& pole) {
    const Vec3 first = pose_[upper + 1].translation;
    const Vec3 second = pose_[upper + 2].translation;
    const float near = glm::length(first);
    const float far = glm::length(second);
    const Vec3 offset = target - at(upper).translation;
    const Vec3 toward = unitOr(offset, -toTop);
    const float distance =
        std::max(std::min(glm::length(offset), near + far), std::abs(near - far) + 0.01F);

    const Vec3 axis = unitOr(glm::cross(pole, toward), hinge);
    const Vec3 middle = middleJointOf(offset, near, far, glm::cross(toward, axis));
    set(upper, aimRotation(first, hinge, middle, axis));
    set(upper + 1, aimRotation(second, hinge, toward * distance - middle, axis));
}

} // namespace populace
