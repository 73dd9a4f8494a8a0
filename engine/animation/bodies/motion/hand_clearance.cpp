#include "bodies/motion/hand_clearance.h"

#include "bodies/motion/hand_contacts.h"

namespace populace {
namespace {

/// Half the thickness of a hand or a forearm, in the units of a humanoid's rig.
constexpr float armRadius = 0.025F;

/// A body's volumes in one pose.
class PosedVolumes {
public:
    PosedVolumes(const Poser& poser, const Anatomy& anatomy) {
        std::array<Transform, Head + 1> spine{poser.pose()[Hips]};
        for (std::size_t bone = Spine; bone <= Head; ++bone) {
            spine.at(bone) = spine.at(bone - 1) * poser.pose()[bone];
        }
        for (const auto& [bone, shape] : anatomy.archetype->volumes) {
            const Vec3& scale = anatomy.jointScales[bone];
            volumes_.at(count_++) = {spine.at(bone) * (shape.centre * scale),
                                     spine.at(bone).rotation, shape.radii * scale + armRadius,
                                     bone != Head};
        }
        chest_ = spine[Chest];
    }

    const Transform& chest() const { return chest_; }

    /// How far a point must move to be outside them all.
    Vec3 wayOut(const Vec3& point) const {
        Vec3 moved = point;
        for (const auto& [centre, axes, radii, isTrunk] : std::span(volumes_).first(count_)) {
            if (lengthSquared(moved - centre) > square(std::max({radii.x, radii.y, radii.z}))) {
                continue;
            }
            Vec3 unit = glm::conjugate(axes) * (moved - centre) / radii;
            if (lengthSquared(unit) < 1) {
                // Out of the trunk it goes sideways, or it would end in the next part of that.
                unit = isTrunk ? atHeight(unitOr(onGround(unit), Vec2(0, 1)) *
                                              std::sqrt(1 - square(unit.y)),
                                          unit.y)
                               : unitOr(unit, toFront);
                moved = centre + axes * (unit * radii);
            }
        }
        return moved - point;
    }

private:
    struct Volume {
        Vec3 centre;
        Quat axes;
        Vec3 radii;
        bool isTrunk;
    };

    std::array<Volume, Head + 1> volumes_{};
    std::size_t count_ = 0;
    Transform chest_;
};

} // namespace

void keepHandsOutOfBody(Poser& poser, const Anatomy& anatomy) {
    const PosedVolumes volumes(poser, anatomy);
    for (const Limb& arm : {leftArm, rightArm}) {
        const Transform elbow = volumes.chest() * poser.pose()[arm.upper] * poser.pose()[arm.lower];
        const Transform wrist = elbow * poser.pose()[arm.end];
        const Vec3 palm = palmOf(wrist, arm);
        Vec3 shift = volumes.wayOut(wrist.translation);
        shift += volumes.wayOut(palm + shift);
        const Vec3 forearm = (elbow.translation + wrist.translation + shift) / 2.F;
        const Vec3 elbowShift = 2.F * volumes.wayOut(forearm);
        if (shift != Vec3(0) || elbowShift != Vec3(0)) {
            movePalm(poser, arm, palm + shift, elbow.translation + shift / 2.F + elbowShift);
        }
    }
}

} // namespace populace
