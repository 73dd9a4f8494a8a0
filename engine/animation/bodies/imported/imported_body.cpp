#include "bodies/imported/imported_body.h"

#include "asset/bounding_box.h"
#include "asset/skin.h"
#include "bodies/imported/cloth_joints.h"
#include "bodies/imported/held_parts.h"
#include "retarget/creature.h"

namespace populace {
namespace {

glm::mat4 matrixOf(const Transform& transform) {
    glm::mat4 matrix = glm::mat4_cast(transform.rotation);
    matrix[3] = {transform.translation, 1};
    return matrix;
}

/// An origin that is under the figure stays where it is on the ground.
Transform standingOnOrigin(const BoundingBox& bounds, const Quat& turn, float scale) {
    const bool isOverOrigin =
        glm::clamp(Vec2(0), onGround(bounds.low), onGround(bounds.high)) == Vec2(0);
    return {turn * atHeight(isOverOrigin ? Vec2(0) : onGround(bounds.centre()), bounds.low.y) *
                -scale,
            turn};
}

/// The direction whose heading is the turn that best takes one pose of a mesh to another.
Vec2 bestTurnBetween(const Mesh& from, const Mesh& to) {
    const Vec3 fromCentre = boundingBoxOf(from).centre();
    const Vec3 toCentre = boundingBoxOf(to).centre();
    Vec2 sum(0);
    for (std::size_t i = 0; i < from.vertices.size(); ++i) {
        const Vec3 a = from.vertices[i].position - fromCentre;
        const Vec3 b = to.vertices[i].position - toCentre;
        sum += Vec2(a.z * b.x - a.x * b.z, a.x * b.x + a.z * b.z);
    }
    return sum;
}

/// The first joints' scales, and for each that was generated after those its parent's.
std::vector<Vec3> scalesAt(const Clip& clip, const FrameBlend& at, const Rig& rig) {
    std::vector<Vec3> scales(clip.scales.empty() ? 0 : rig.size(), Vec3(1));
    for (std::size_t joint = 0; joint < scales.size(); ++joint) {
        if (joint < clip.joints) {
            scales[joint] = glm::mix(clip.scales[at.from * clip.joints + joint],
                                     clip.scales[at.to * clip.joints + joint], at.fraction);
        } else if (rig[joint].parent != noJoint) {
            scales[joint] = scales[static_cast<std::size_t>(rig[joint].parent)];
        }
    }
    return scales;
}

/// The highest point over the middle of the head, or of the whole figure if it has none.
Vec3 crownOf(const RestShape& shape) {
    const std::size_t head = headJointOf(shape.own).value_or(0);
    std::vector<Vec3> points;
    BoundingBox bounds;
    for (std::size_t vertex = 0; vertex < shape.points.size(); ++vertex) {
        if (shape.jointOf(vertex) == head ||
            (!shape.isHuman() && hangsFrom(shape.own.rig, shape.jointOf(vertex), head))) {
            bounds.add(points.emplace_back(shape.points[vertex]));
        }
    }
    // Long hair and a snout are lower down, and ears and horns are to the sides.
    BoundingBox upper;
    for (const Vec3& point : points) {
        if (point.y >= bounds.high.y - 0.35F * bounds.size().y) {
            upper.add(point);
        }
    }
    if (upper.isEmpty()) {
        return shape.places[head].translation;
    }
    std::optional<float> top;
    for (const Vec3& point : points) {
        if (std::abs(point.x - upper.centre().x) < 0.2F * upper.size().x) {
            top = std::max(top.value_or(point.y), point.y);
        }
    }
    return atHeight(onGround(upper.centre()),
                    std::max(top.value_or(upper.high.y), shape.places[head].translation.y));
}

/// A loop that is keyed from frame 1, as Blender's are, holds its first pose for a frame. That
/// frame is the step from its last pose.
Pose sampleLoop(const Clip& clip, double frame) {
    Pose pose = sample(clip, frame * clip.frameTime);
    if (frame < 1 && clip.frames() > 2 && std::ranges::equal(clip.pose(0), clip.pose(1))) {
        blend(pose, sample(clip, clip.seconds()), static_cast<float>(1 - frame));
    }
    return pose;
}

} // namespace

ImportedBody::ImportedBody(std::shared_ptr<const Asset> asset, std::optional<Form> form,
                           std::span<const FaceMapping> faceMap,
                           std::span<const SpringSettings> springSettings)
    : asset_(std::move(asset)) {
    const bool isCreature = form && form != Form::Humanoid;
    if (Result<InhabitantRig> human =
            form == Form::Humanoid ? inhabitantRigOf(*asset_) : Diagnostics()) {
        own_ = std::move(human->own);
        skin_ = std::move(human->skin);
        restPlacement_.rotation = own_.turn;
        clipPlacement_.rotation = human->clipTurn;
        humanoid_ = archetypeOf(own_.bones, human->build);
    } else {
        fitCreatureOrModel(isCreature);
    }
    if (form == Form::Fish && asset_->skin.empty()) {
        addSpineJoints();
    }
    addClothJoints(*asset_, springSettings, own_, skin_);
    const RestShape shape(*asset_, own_, skin_);
    face_ = faceRigOf(shape, faceMap);
    springs_ = springRigOf(shape, springSettings);
    heldParts_ = findHeldParts(shape);
    crown_ = crownOf(shape);
    restPlaces_ = shape.places;
    for (const Transform& joint : restPlaces_) {
        inverseBinds_.push_back(matrixOf(joint.inverse()) * bindShape());
    }
    gaits_ = findOwnGaits(*asset_, isCreature, own_.scale);
    if (isCreature) {
        placeCreature();
    }
    BoundingBox bounds;
    for (const Vec3& point : shape.points) {
        bounds.add(restPlacement_ * (glm::conjugate(own_.turn) * point));
    }
    spineExtent_ = {bounds.high.z, bounds.low.z, Vec2(bounds.centre())};
    if (isCreature || humanoid_) {
        legs_ = findOwnLegs(own_.rig, poseOf(OwnMotion()).joints);
    }
}

void ImportedBody::fitCreatureOrModel(bool isCreature) {
    const Asset& asset = *asset_;
    const Vec3 standing = boundingBoxOf(posedMesh(asset, gaitAt(asset, false, 0))).size();
    const Vec3 spread = glm::max(standing, boundingBoxOf(asset.mesh).size());
    const float largest = std::max({spread.x, spread.y, spread.z, tiny});
    if (isCreature) {
        own_.turn = turned(-headingOf(onGround(facingOf(asset))), toTop);
        own_.scale = usualHeight / std::max(standing.y, 0.02F * largest);
        airborneSize_ = largest * own_.scale;
    }
    extent_ = largest * own_.scale;
    own_.rig = reframed(asset.skin.empty() ? Rig{{"model"}} : asset.rig, own_.turn, own_.scale);
    skin_ = asset.skin;
    skin_.resize(asset.mesh.vertices.size(), {{0}, {1}});
}

/// Rigs a fish that came with no skeleton: a joint at the front of each segment of the spine.
void ImportedBody::addSpineJoints() {
    std::vector<Vec3> points;
    BoundingBox bounds;
    for (const Vertex& vertex : asset_->mesh.vertices) {
        bounds.add(points.emplace_back(own_.turn * vertex.position * own_.scale));
    }
    const SpineExtent extent{bounds.high.z, bounds.low.z, Vec2(bounds.centre())};
    Transform above = own_.rig.front().rest;
    for (std::size_t i = 0; i < spineSegments; ++i) {
        const Transform place{{extent.axis, glm::mix(extent.nose, extent.tail, spineStations[i])}};
        own_.rig.push_back(
            {"spine" + std::to_string(i), static_cast<int>(i), above.inverse() * place});
        above = place;
    }
    for (std::size_t vertex = 0; vertex < points.size(); ++vertex) {
        const float station = extent.stationAt(points[vertex].z);
        const auto past = [&](std::size_t i) {
            constexpr float blend = 0.08F;
            return i == 0 ? 1
                   : i == spineSegments
                       ? 0
                       : glm::smoothstep(-blend, blend, station - spineStations[i]);
        };
        std::vector<JointWeight> weights;
        weights.reserve(spineSegments);
        for (std::size_t i = 0; i < spineSegments; ++i) {
            weights.push_back({static_cast<std::uint16_t>(i + 1), past(i) - past(i + 1)});
        }
        skin_[vertex] = strongestInfluences(weights, 0);
    }
}

void ImportedBody::placeCreature() {
    const Asset& asset = *asset_;
    restPlacement_ = clipPlacement_ =
        standingOnOrigin(boundingBoxOf(asset.mesh), own_.turn, own_.scale);
    const NamedGesture* sample = findGesture(asset.gestureTable, asset.gestureTable.notInMotion);
    sample = (sample == nullptr || sample->clip == noClip) && !gaits_.empty() ? gaits_[0].gesture
                                                                              : sample;
    if (sample == nullptr || sample->clip == noClip) {
        return;
    }
    constexpr int frames = 6;
    BoundingBox bounds;
    Vec2 turn(0);
    for (int frame = 0; frame < frames; ++frame) {
        const double seconds =
            asset.clips[static_cast<std::size_t>(sample->clip)].seconds() * frame / frames;
        const Mesh posed = posedMesh(asset, gaitAt(asset, *sample, seconds));
        bounds.add(boundingBoxOf(posed));
        turn += bestTurnBetween(posed, asset.mesh);
    }
    const float quarterTurn = headingOf(onGround(nearestAxis(atHeight(turn, 0))));
    clipPlacement_ = standingOnOrigin(bounds, own_.turn * turned(quarterTurn, toTop), own_.scale);
}

std::vector<Bone> ImportedBody::vertexBones() const {
    std::vector<Bone> bones(humanoid_ ? skin_.size() : 0);
    for (std::size_t vertex = 0; vertex < bones.size(); ++vertex) {
        bones[vertex] = own_.bindings[skin_[vertex].joints.front()].bone;
    }
    return bones;
}

glm::mat4 ImportedBody::bindShape() const {
    return glm::mat4(glm::mat3_cast(own_.turn) * own_.scale);
}

PlaybackState ImportedBody::playbackOf(const OwnMotion& motion) const {
    if (motion.gesture == nullptr) {
        return gaitAt(*asset_, motion.use == OwnMotion::Use::Gait, motion.seconds);
    }
    return motion.use == OwnMotion::Use::Gait ? gaitAt(*asset_, *motion.gesture, motion.seconds)
                                              : gestureAt(*asset_, *motion.gesture, motion.seconds);
}

double ImportedBody::wrappedSeconds(const OwnMotion& motion) const {
    // A stock sway repeats each second, or is over within this many.
    constexpr double swaySeconds = 4;
    const GestureTable& table = asset_->gestureTable;
    const NamedGesture* gesture =
        motion.use == OwnMotion::Use::Idle ? findGesture(table, table.notInMotion) : motion.gesture;
    const bool loops = motion.use != OwnMotion::Use::Gesture;
    if (gesture == nullptr || gesture->clip == noClip) {
        return loops || gesture->stock == stockWalk ? std::fmod(motion.seconds, swaySeconds)
                                                    : std::min(motion.seconds, swaySeconds);
    }
    const bool holds =
        motion.use == OwnMotion::Use::Idle && gesture->ending == NamedGesture::Ending::Holds;
    return playbackStateOf(*asset_, *gesture, motion.seconds,
                           (loops && !holds) || gesture->ending == NamedGesture::Ending::Loops)
               .frame *
           asset_->clips[static_cast<std::size_t>(gesture->clip)].frameTime;
}

ImportedPose ImportedBody::poseOf(const OwnMotion& motion) const {
    ImportedPose pose{restPose(own_.rig), {}, playbackOf(motion)};
    Quat rootTurn = glm::conjugate(own_.turn); // Back to the asset's axes.
    if (pose.playback.clip != noClip && !asset_->skin.empty()) {
        const Clip& clip = asset_->clips[static_cast<std::size_t>(pose.playback.clip)];
        std::ranges::transform(motion.use == OwnMotion::Use::Gait
                                   ? sampleLoop(clip, pose.playback.frame)
                                   : sample(clip, pose.playback.frame * clip.frameTime),
                               pose.joints.begin(), [&](const Transform& joint) {
                                   return Transform{joint.translation * own_.scale, joint.rotation};
                               });
        pose.scales = scalesAt(clip, clip.blendAt(pose.playback.frame), own_.rig);
        rootTurn = {1, 0, 0, 0};
    }
    const Transform& sway = pose.playback.sway;
    const Transform placement = (pose.playback.clip != noClip ? clipPlacement_ : restPlacement_) *
                                Transform{sway.translation * own_.scale, sway.rotation * rootTurn};
    for (std::size_t joint = 0; joint < pose.joints.size(); ++joint) {
        if (own_.rig[joint].parent == noJoint) {
            pose.joints[joint] = placement * pose.joints[joint];
        }
    }
    return pose;
}

ImportedPose ImportedBody::poseOf(const SpinePose& spine, float pitch) const {
    ImportedPose pose{restPose(own_.rig)};
    const Transform placement = restPlacement_ * Transform{{}, glm::conjugate(own_.turn)};
    for (std::size_t joint = 0; joint < pose.joints.size(); ++joint) {
        if (own_.rig[joint].parent == noJoint) {
            pose.joints[joint] = placement * pose.joints[joint];
        }
    }
    bendAlongSpine(own_.rig, pose.joints, spineExtent_, spine, pitch);
    return pose;
}

std::vector<Affine> ImportedBody::skinning(const ImportedPose& pose) const {
    std::vector<Affine> moves;
    moves.reserve(pose.joints.size());
    for (const Transform& place : toModelSpace(own_.rig, pose.joints)) {
        glm::mat4 matrix = matrixOf(place);
        for (int axis = 0; axis < 3 && !pose.scales.empty(); ++axis) {
            matrix[axis] *= pose.scales[moves.size()][axis];
        }
        moves.emplace_back(matrix * inverseBinds_[moves.size()]);
    }
    return moves;
}

} // namespace populace
