#include "bake/shared_meshes.h"

#include "anim/humanoid.h"
#include "bake/body.h"
#include "bodies/imported/imported_body.h"

namespace populace {
namespace {

/// Genes stretch a stock body's joints unevenly. A node cannot hold the shear that this may give.
BakedAttachment bakedAttachment(const Attachment& attachment, const Transform& joint,
                                const Affine& skinning, float scale) {
    const Affine place = skinning * attachment.toMesh;
    const Transform inModel{
        place[3], aimRotation(toTop, toLeft, glm::normalize(place[1]), glm::normalize(place[0]))};
    const Transform onJoint = joint.inverse() * inModel;
    return {attachment.joint + 1,
            {onJoint.translation * scale, glm::normalize(onJoint.rotation)},
            scale * Vec3(glm::length(place[0]), glm::length(place[1]), glm::length(place[2]))};
}

} // namespace

const ImportedMeshes& SharedMeshes::of(const ImportedBody& body, const LayoutKey& layout) {
    auto known = bodies_.find({&body, layout});
    if (known == bodies_.end()) {
        known =
            bodies_
                .try_emplace({&body, layout}, MeshLayout(body.asset(), layout, body.vertexBones()),
                             withRootJoint(body.skin()))
                .first;
    }
    return known->second;
}

std::shared_ptr<const BakedMesh> SharedMeshes::stockBodyOf(const Archetype& archetype,
                                                           const Genes& genes, bool withHair) {
    const Skin& body = pickByGene(genes.clothes, archetype.bodies);
    const Skin* hair =
        withHair && !archetype.hairs.empty() ? &pickByGene(genes.hair, archetype.hairs) : nullptr;
    std::shared_ptr<const BakedMesh>& known = stockBodies_[{&body, hair}];
    if (!known) {
        BakedMesh mesh = unpaintedBody(body, hair);
        mesh.skin = withRootJoint(std::move(mesh.skin));
        known = std::make_shared<const BakedMesh>(std::move(mesh));
    }
    return known;
}

const ImportedMeshes& SharedMeshes::of(const WornAccessory& accessory) {
    const std::pair key(accessory.model.get(), accessory.layout());
    auto known = accessories_.find(key);
    if (known == accessories_.end()) {
        known = accessories_
                    .try_emplace(key, MeshLayout(accessory.model, key.second, {}),
                                 std::vector<Influences>())
                    .first;
    }
    return known->second;
}

std::vector<BakedPart> SharedMeshes::accessoriesOf(const Costume& costume, const Rig& rig,
                                                   std::span<const Affine> atRest, float scale) {
    const Pose places = toModelSpace(rig, restPose(rig));
    std::vector<BakedPart> parts;
    for (const WornAccessory& accessory : costume.accessories) {
        const std::size_t joint = accessory.attachment.joint;
        for (BakedPart& part :
             of(accessory).partsFor({.colours = {accessory.colour.value_or(white)}})) {
            part.attachment =
                bakedAttachment(accessory.attachment, places[joint], atRest[joint], scale);
            part.attachment->name = accessory.name;
            parts.push_back(std::move(part));
        }
    }
    return parts;
}

std::vector<Influences> withRootJoint(std::vector<Influences> skin) {
    for (auto& [joints, weights] : skin) {
        for (std::size_t i = 0; i < joints.size() && weights.at(i) > 0; ++i) {
            ++joints.at(i);
        }
    }
    return skin;
}

} // namespace populace
