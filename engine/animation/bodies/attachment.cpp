#include "bodies/attachment.h"

#include "anim/detail_bones.h"
#include "bodies/imported/imported_body.h"
#include "core/text.h"

#include <glm/matrix.hpp>

namespace populace {
namespace {

/// The height of the wearer that an accessory's settings are for.
constexpr float wearerHeight = 1.72F;

std::optional<std::size_t> findNamedJoint(const Rig& rig, const std::string& name) {
    auto found = std::ranges::find(rig, name, &Joint::name);
    if (found == rig.end()) {
        found = std::ranges::find_if(rig, [&](const Joint& it) { return isJointName(name, it); });
    }
    return found == rig.end() ? std::nullopt
                              : std::optional(static_cast<std::size_t>(found - rig.begin()));
}

/// `frame` is the joint's in the rest pose, and `unit` the length of a metre in the rig.
Attachment attachedAt(const Accessory& accessory, std::size_t joint, const Transform& frame,
                      float unit) {
    const Transform place = frame * Transform{accessory.position * unit,
                                              eulerRotation(glm::radians(accessory.rotation))};
    Attachment attachment{joint,
                          glm::mat4(glm::mat3_cast(place.rotation) * (accessory.scale * unit)),
                          accessory.scale * unit};
    attachment.toMesh[3] = {place.translation, 1};
    return attachment;
}

/// A joint's place at rest. For a human figure it has the axes that a T-pose would turn upright.
Transform frameOfJoint(const ImportedBody& body, std::size_t joint) {
    const Transform& place = body.restPlaces()[joint];
    if (body.humanoid() == nullptr) {
        return {place.translation};
    }
    return {place.translation,
            place.rotation * glm::conjugate(body.native().bindings[joint].onBone.rotation)};
}

/// A figure that lacks one of the humanoid's bones has the nearest above it.
std::optional<std::size_t> jointForBone(const NativeRig& own, std::size_t bone) {
    const std::optional<std::size_t> joint = jointOfBone(own, bone);
    const int parent = fullBones()[bone].parent;
    return joint || parent == noJoint ? joint : jointForBone(own, static_cast<std::size_t>(parent));
}

} // namespace

std::optional<Attachment> attachmentOf(const Accessory& accessory, const Archetype& stock) {
    const float unit = stock.size / wearerHeight;
    if (accessory.joint == crownJoint) {
        return attachedAt(accessory, stock.head, {stock.face.value().skull.at(0, pi / 2)}, unit);
    }
    if (const auto joint = findNamedJoint(stock.rig, accessory.joint)) {
        return attachedAt(accessory, *joint, {restPosition(stock.rig, *joint)}, unit);
    }
    const auto bone =
        stock.form == Form::Humanoid ? findNamedJoint(fullBones(), accessory.joint) : std::nullopt;
    return bone ? std::optional(attachedAt(accessory,
                                           static_cast<std::size_t>(fullBones()[*bone].parent),
                                           {restPosition(fullBones(), *bone)}, unit))
                : std::nullopt;
}

std::optional<Attachment> attachmentOf(const Accessory& accessory, const ImportedBody& body) {
    const auto bone =
        body.humanoid() != nullptr ? findNamedJoint(fullBones(), accessory.joint) : std::nullopt;
    const bool onCrown = accessory.joint == crownJoint;
    const std::optional<std::size_t> joint = onCrown ? headJointOf(body.native()).value_or(0)
                                             : bone  ? jointForBone(body.native(), *bone)
                                                     : findNamedJoint(body.rig(), accessory.joint);
    if (!joint) {
        return std::nullopt;
    }
    Attachment attachment = attachedAt(
        accessory, *joint, onCrown ? Transform{body.crown()} : frameOfJoint(body, *joint), 1);
    attachment.toMesh = glm::inverse(body.bindShape()) * attachment.toMesh;
    return attachment;
}

bool isJointName(std::string_view name, const Joint& joint) {
    const auto plain = [](std::string_view given) {
        std::string letters = lowerCase(given);
        std::erase_if(letters, [](char letter) { return letter == '_' || letter == ' '; });
        return letters;
    };
    return !name.empty() && plain(name) == plain(joint.name);
}

} // namespace populace
