#include "bodies/imported/own_legs.h"

namespace populace {
namespace {

/// In the units of a rig that is as tall as a person. A leg ends lower than this.
constexpr float highestToe = 0.2F;

/// The joints from where a limb leaves the trunk, down to one of its ends.
std::vector<std::size_t> limbDownTo(const Rig& rig, const Pose& places, std::size_t end,
                                    std::span<const int> branches) {
    std::vector<std::size_t> limb{end};
    for (int parent = rig[end].parent; parent != noJoint; parent = rig[limb.back()].parent) {
        const auto joint = static_cast<std::size_t>(parent);
        if (branches[joint] > 1 && places[joint].translation.y > highestToe) {
            break;
        }
        limb.push_back(joint);
    }
    std::ranges::reverse(limb);
    // A pelvis or a collar bone goes sideways.
    while (limb.size() > 3) {
        const Vec3 bone = places[limb[1]].translation - places[limb[0]].translation;
        if (-bone.y > 0.4F * glm::length(bone) && -bone.y > 0.12F * places[limb[0]].translation.y) {
            break;
        }
        limb.erase(limb.begin());
    }
    return limb;
}

std::optional<OwnLeg> legOf(const Pose& places, std::span<const std::size_t> limb) {
    const auto at = [&](std::size_t joint) { return places[joint].translation; };
    const Vec3 hip = at(limb.front());
    const auto paw =
        std::ranges::find_if(limb, [&](std::size_t joint) { return at(joint).y < 0.3F * hip.y; });
    // A tail that reaches the ground lies in the middle, or trails.
    if (paw == limb.end() || paw - limb.begin() < 2 || hip.y < highestToe ||
        std::abs(at(*paw).x) < 0.01F || glm::length(onGround(at(*paw) - hip)) > 0.7F * hip.y) {
        return std::nullopt;
    }
    const Vec3 ankle = at(*paw);
    const std::size_t knee =
        *std::ranges::max_element(limb.begin() + 1, paw, {}, [&](std::size_t joint) {
            return glm::distance(hip, at(joint)) + glm::distance(at(joint), ankle) +
                   0.1F * std::min(glm::distance(hip, at(joint)), glm::distance(at(joint), ankle));
        });
    const float height = std::max(ankle.y, 0.F);
    const Vec3 ball = paw + 1 != limb.end() ? at(*(paw + 1)) - ankle : Vec3(0, -height, 0);
    return OwnLeg{limb.front(),
                  knee,
                  *paw,
                  places[*paw].rotation,
                  {height, {0, -height, std::min(-0.4F * ball.z, 0.F)}, ball},
                  glm::distance(hip, at(knee)) + glm::distance(at(knee), ankle)};
}

} // namespace

std::vector<OwnLeg> findOwnLegs(const Rig& rig, const Pose& standing) {
    const Pose places = toModelSpace(rig, standing);
    std::vector<bool> hasChild(rig.size());
    std::vector<int> branches(rig.size()); // Children that go on. A twist joint does not.
    for (std::size_t joint = rig.size(); joint-- > 0;) {
        if (const int parent = rig[joint].parent; parent != noJoint) {
            hasChild[static_cast<std::size_t>(parent)] = true;
            branches[static_cast<std::size_t>(parent)] += hasChild[joint] ? 1 : 0;
        }
    }
    std::vector<OwnLeg> legs;
    for (std::size_t end = 0; end < rig.size(); ++end) {
        const std::optional<OwnLeg> leg =
            !hasChild[end] && places[end].translation.y < highestToe
                ? legOf(places, limbDownTo(rig, places, end, branches))
                : std::nullopt;
        if (leg && std::ranges::count(legs, leg->hip, &OwnLeg::hip) == 0) {
            legs.push_back(*leg);
        }
    }
    return legs.size() > 1 ? legs : std::vector<OwnLeg>();
}

void PawLock::bendLeg(Pose& pose, const Pose& places, const OwnLeg& leg,
                      const Transform& goal) const {
    const Vec3 hip = places[leg.hip].translation;
    const Vec3 thigh = places[leg.knee].translation - hip;
    const Vec3 shin = places[leg.paw].translation - places[leg.knee].translation;
    const Vec3 target = goal.translation - hip;
    const Vec3 along = unitOr(thigh + shin, -toTop);
    const Vec3 pole = thigh - along * glm::dot(thigh, along) + 0.01F * leg.length * toFront;
    const Vec3 knee = middleJointOf(target, glm::length(thigh), glm::length(shin), pole);
    // Each is the whole turn of a joint in model space, which its children have too.
    const std::array<Quat, 3> turns{turnOnto(thigh, knee), turnOnto(shin, target - knee),
                                    goal.rotation * leg.flat *
                                        glm::conjugate(places[leg.paw].rotation)};
    Quat inherited(1, 0, 0, 0);
    for (std::size_t i = 0; const std::size_t joint : {leg.hip, leg.knee, leg.paw}) {
        const int parent = rig_[joint].parent;
        const Quat above = parent == noJoint ? Quat(1, 0, 0, 0)
                                             : places[static_cast<std::size_t>(parent)].rotation;
        pose[joint].rotation = glm::normalize(glm::conjugate(inherited * above) * turns.at(i) *
                                              places[joint].rotation);
        inherited = turns.at(i++);
    }
}

void PawLock::apply(Pose& pose, const RootTransform& root, Vec2 velocity, float seconds,
                    const GroundHeight& floor) {
    if (legs_.empty()) {
        return;
    }
    Pose places = toModelSpace(rig_, pose);
    std::vector<Transform> goals;
    float sinking = 0;
    for (const OwnLeg& leg : legs_) {
        const Transform posed = root.toWorld(Transform{
            places[leg.paw].translation, places[leg.paw].rotation * glm::conjugate(leg.flat)});
        const float length = leg.length * root.scale;
        if (paws_.size() == goals.size()) {
            paws_.push_back({{leg.sole.scaled(root.scale), length}, posed});
        }
        Paw& paw = paws_[goals.size()];
        // It bears weight while the clip has it stay behind as the body goes on.
        const Vec3 pivot = paw.lock.sole().pivot(posed.rotation).first;
        const Vec2 moved = onGround(posed * pivot - paw.posed * pivot);
        const bool down =
            seconds == 0 ? paw.lock.isLocked()
                         : glm::length(moved) < 0.6F * length * seconds ||
                               glm::dot(moved, velocity) < 0.8F * lengthSquared(velocity) * seconds;
        paw.posed = posed;
        const bool otherIsLocked = std::ranges::any_of(
            paws_, [&](const Paw& other) { return &other != &paw && other.lock.isLocked(); });
        const Vec3 hip = places[leg.hip].translation;
        const Transform& goal = goals.emplace_back(root.toBody(paw.lock.lock(
            {posed, root.toWorld(hip), root.position.y, {down}, otherIsLocked}, seconds, floor)));
        const float reach = std::max(leg.length, glm::distance(hip, places[leg.paw].translation));
        sinking = std::max(
            sinking, std::min(glm::distance(hip, goal.translation) - reach, 0.3F * leg.length));
    }
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
        places[joint].translation.y -= sinking;
        pose[joint].translation.y -= rig_[joint].parent == noJoint ? sinking : 0;
    }
    for (std::size_t i = 0; i < legs_.size(); ++i) {
        bendLeg(pose, places, legs_[i], goals[i]);
    }
}

} // namespace populace
