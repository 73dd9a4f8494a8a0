#include "bake/target_body.h"

#include "anim/detail_bones.h"
#include "asset/skin.h"
#include "bake/body.h"
#include "bake/imported_meshes.h"
#include "display/body_colours.h"
#include "display/costume.h"
#include "retarget/clip_edits.h"

namespace populace {
namespace {

/// Reassigns the weights of hair, ears, nose and skirt to their parent bones, and removes those
/// joints.
void keepOnlyBones(BakedFigure& figure) {
    const auto boneOf = [&](std::uint16_t joint) {
        while (joint >= stockBoneCount) {
            joint = static_cast<std::uint16_t>(figure.rig[joint].parent);
        }
        return joint;
    };
    for (BakedPart& part : figure.parts) {
        BakedMesh mesh = *part.mesh;
        for (Influences& influences : mesh.skin) {
            std::array<JointWeight, maxInfluences> pulls;
            for (std::size_t i = 0; i < pulls.size(); ++i) {
                pulls.at(i) = {boneOf(influences.joints.at(i)), influences.weights.at(i)};
            }
            influences = strongestInfluences(pulls, Hips);
        }
        part.mesh = std::make_shared<const BakedMesh>(std::move(mesh));
    }
    figure.rig.resize(stockBoneCount);
}

} // namespace

TargetBody stockTarget() {
    const Profile plain{.style = std::make_shared<const Style>()};
    const Anatomy anatomy(humanoid(), plain.genes);
    std::vector<Affine> face = faceJoints(anatomy.face.value(), {}, Vec2(0));
    const Affine head = anatomy.skinning(restPose(anatomy.rig))[Head];
    for (Affine& joint : face) {
        joint = head * glm::mat4(joint);
    }
    BakedFigure figure{"humanoid",
                       anatomy.rig,
                       {{std::make_shared<const BakedMesh>(
                            bakedBody(anatomy, plain.genes, outfitOf(humanoid(), plain)))},
                        bakedFace(anatomy, faceOutfitOf(humanoid(), plain), face)}};
    keepOnlyBones(figure);
    return {.figure = std::move(figure),
            .stockBones = Rig(anatomy.rig.begin(), anatomy.rig.begin() + BoneCount)};
}

Result<TargetBody> targetOf(const Asset& character, std::string name) {
    Result<NativeRig> own = nativeRigOf(character);
    if (!own) {
        return own.diagnostics();
    }
    const ImportedMeshes meshes({std::make_shared<const Asset>(character), {}, {}}, character.skin);
    BakedFigure figure{.name = std::move(name),
                       .rig = own->rig,
                       .parts = meshes.partsFor({}),
                       .bindShape = glm::mat4(glm::mat3_cast(own->turn) * own->scale)};
    return {TargetBody{std::move(figure), std::move(*own)}, own.diagnostics()};
}

Result<Clip> motionOn(const TargetBody& body, const Clip& fitted) {
    return body.own ? toNativeRig(*body.own, fitted) : withBoneCount(fitted, stockBoneCount);
}

Result<Retargeted> retargeted(const Rig& source, const Clip& clip, const TargetBody& body,
                              const FitOptions& options) {
    Result<Fit> fit = fitClip(source, clip, body.bones(), options);
    if (!fit) {
        return fit.diagnostics();
    }
    Result<Clip> motion = motionOn(body, fit->clip);
    if (!motion) {
        return motion.diagnostics();
    }
    Retargeted result{body.figure, std::move(fit->report)};
    result.figure.clip = *std::move(motion);
    return result;
}

} // namespace populace
