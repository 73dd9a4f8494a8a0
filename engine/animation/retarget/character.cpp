#include "retarget/character.h"

#include "asset/skin.h"
#include "core/language.h"
#include "retarget/anatomy.h"
#include "retarget/missing_joints.h"

namespace populace {
namespace {

constexpr float characterHeight = 1.72F;
constexpr std::array limbs{leftArm, rightArm, leftLeg, rightLeg};

using BonePositions = std::array<Vec3, BoneCount>;
using BoneTransforms = std::array<Transform, BoneCount>;

Rig humanoidRig(const BonePositions& places) {
    Rig rig{{"hips"}, {"spine", Hips}, {"chest", Spine}, {"neck", Chest}, {"head", Neck}};
    const auto addLimb = [&](const Limb& limb, const std::string& side, Bone parent) {
        const bool arm = parent == Chest;
        rig.push_back({side + (arm ? "UpperArm" : "UpperLeg"), parent});
        rig.push_back({side + (arm ? "LowerArm" : "LowerLeg"), limb.upper});
        rig.push_back({side + (arm ? "Hand" : "Foot"), limb.lower});
    };
    addLimb(leftArm, "left", Chest);
    addLimb(rightArm, "right", Chest);
    addLimb(leftLeg, "left", Hips);
    addLimb(rightLeg, "right", Hips);
    rig[Hips].rest.translation = places[Hips];
    for (std::size_t bone = Hips + 1; bone < BoneCount; ++bone) {
        rig[bone].rest.translation =
            places.at(bone) - places.at(static_cast<std::size_t>(rig[bone].parent));
    }
    return rig;
}

void moveWeightsToBones(std::span<Influences> skin, const HumanShape& anatomy) {
    for (Influences& influences : skin) {
        std::array<JointWeight, maxInfluences> entries;
        for (std::size_t i = 0; i < entries.size(); ++i) {
            entries.at(i) = {anatomy.bones[influences.joints.at(i)], influences.weights.at(i)};
        }
        influences = strongestInfluences(entries, Hips);
    }
}

/// The transform that takes each bone to its place in a T-pose facing +Z.
BoneTransforms transformsToTPose(const HumanShape& anatomy) {
    const Quat upright = glm::conjugate(aimRotation(toTop, toLeft, anatomy.up, anatomy.left));
    const auto placeOf = [&](Bone bone) { return anatomy.landmarks.at(bone).place; };
    BoneTransforms moves;
    moves.fill({upright * -placeOf(Hips), upright});
    for (const Limb& limb : limbs) {
        Transform before = moves[Hips];
        const auto turn = [&](Bone bone, const Quat& rotation) {
            before = {before * placeOf(bone) - rotation * placeOf(bone), rotation};
            moves.at(bone) = before;
        };
        // The shortest turn, so that no bone is twisted.
        for (const auto& [bone, next] :
             {std::pair(limb.upper, limb.lower), {limb.lower, limb.end}}) {
            const Vec3 along =
                unitOr(before.rotation * (placeOf(next) - placeOf(bone)), limb.along);
            turn(bone, Quat(along, limb.along) * before.rotation);
        }
        turn(limb.end, limb.upper < LeftUpperLeg ? before.rotation : upright);
    }
    return moves;
}

void deform(Asset& figure, const BoneTransforms& moves) {
    for (std::size_t vertex = 0; vertex < figure.skin.size(); ++vertex) {
        const auto& [joints, weights] = figure.skin[vertex];
        Vec3& position = figure.mesh.vertices[vertex].position;
        Vec3 moved(0);
        for (std::size_t i = 0; i < joints.size(); ++i) {
            moved += weights.at(i) * (moves.at(joints.at(i)) * position);
        }
        position = moved;
    }
}

/// Scales the figure and stands it on the ground. Its height is from soles to crown, ignoring such
/// things as a spear or a train.
void standOnGround(Asset& figure, BonePositions& places) {
    float soles = std::min(places[LeftFoot].y, places[RightFoot].y);
    float crown = places[Head].y;
    for (std::size_t vertex = 0; vertex < figure.skin.size(); ++vertex) {
        const std::uint16_t bone = figure.skin[vertex].joints.front();
        const float height = figure.mesh.vertices[vertex].position.y;
        soles = bone >= LeftUpperLeg ? std::min(soles, height) : soles;
        crown = bone == Head || bone == Neck ? std::max(crown, height) : crown;
    }
    const Vec3 origin = atHeight(onGround(places[LeftFoot] + places[RightFoot]) / 2.F, soles);
    const float scale = characterHeight / std::max(crown - soles, tiny);
    for (Vertex& vertex : figure.mesh.vertices) {
        vertex.position = (vertex.position - origin) * scale;
    }
    for (Vec3& place : places) {
        place = (place - origin) * scale;
    }
}

} // namespace

Result<Asset> asCharacter(const Asset& asset) {
    if (asset.skin.empty()) {
        return error(
            say("this model has no skin, so it cannot move as a character; bind its mesh to "
                "a skeleton and export it as glTF, VRM, FBX or Collada"));
    }
    Result<HumanShape> anatomy = findAnatomy(asset);
    if (!anatomy) {
        return anatomy.diagnostics();
    }
    Asset figure{.rig = asset.rig, .mesh = asset.mesh, .skin = asset.skin};
    addMissingJoints(figure, *anatomy);
    moveWeightsToBones(figure.skin, *anatomy);
    const BoneTransforms moves = transformsToTPose(*anatomy);
    deform(figure, moves);
    BonePositions places;
    for (std::size_t bone = 0; bone < BoneCount; ++bone) {
        places.at(bone) = moves.at(bone) * anatomy->landmarks.at(bone).place;
    }
    standOnGround(figure, places);
    figure.rig = humanoidRig(places);
    return figure;
}

} // namespace populace
