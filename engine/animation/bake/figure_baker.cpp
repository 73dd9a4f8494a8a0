#include "bake/figure_baker.h"

#include "bake/body.h"
#include "display/body_colours.h"

namespace populace {
namespace {

/// Transforms a mesh from a body's own axes and units to the world, and shifts its joint indices to
/// make room for a root joint.
void transformToWorld(BakedMesh& part, const Transform& root, float scale) {
    for (Vertex& vertex : part.mesh.vertices) {
        vertex.position = root * (vertex.position * scale);
    }
    for (Vec3& normal : part.normals) {
        normal = root.rotation * normal;
    }
    for (std::vector<Vec3>& shape : part.shapes) {
        for (Vec3& move : shape) {
            move = root.rotation * move * scale;
        }
    }
    for (auto& [joints, weights] : part.skin) {
        for (std::size_t i = 0; i < joints.size() && weights.at(i) > 0; ++i) {
            ++joints.at(i);
        }
    }
}

} // namespace

FigureBaker::FigureBaker(const Profile& profile, std::shared_ptr<const Archetype> character,
                         Tick first)
    : profile_(profile), character_(std::move(character)), first_(first),
      actor_(character_ ? *character_ : archetypeOf(profile.form()), profile.genes,
             profile.body.stature(), Random()[profile.originalId()]),
      atRest_(actor_.anatomy().skinning(restPose(actor_.anatomy().rig))),
      body_(bakedBody(actor_.anatomy(), profile.genes,
                      outfitOf(*actor_.anatomy().archetype, profile))) {
    if (character_) {
        body_.images = {character_, &character_->images};
    }
}

void FigureBaker::recordTick(const AnimationInput& animationInput, float phase,
                             const GroundHeight& floor) {
    if (poses_.empty()) {
        actor_.reset(animationInput, phase, floor);
    } else {
        actor_.advance(animationInput, floor);
    }
    const RootTransform& rootTransform = actor_.rootTransform();
    poses_.push_back({rootTransform.position, turned(rootTransform.heading, {0, 1, 0})});
    for (const Transform& joint : actor_.poser().pose()) {
        poses_.push_back({joint.translation * rootTransform.scale, joint.rotation});
    }
    if (actor_.anatomy().face) {
        const std::vector<Affine> face = actor_.faceSkinning(atRest_);
        faces_.insert(faces_.end(), face.begin(), face.end());
    }
}

std::size_t FigureBaker::triangles() const {
    return body_.mesh.triangles.size() +
           (actor_.anatomy().face ? faceSkin().mesh.triangles.size() : 0);
}

BakedFigure FigureBaker::finish(const std::string& clipName) && {
    const Anatomy& anatomy = actor_.anatomy();
    const float scale = actor_.rootTransform().scale;
    BakedFigure figure{.name = profile_.id,
                       .rig = {{"root", noJoint, poses_.front()}},
                       .firstFrame = static_cast<std::size_t>(first_)};
    for (const Joint& joint : anatomy.rig) {
        figure.rig.push_back({joint.name, joint.parent + 1, {joint.rest.translation * scale}});
    }
    figure.meshes.push_back(std::move(body_));
    if (anatomy.face) {
        figure.meshes.push_back(
            bakedFace(anatomy, faceOutfitOf(*anatomy.archetype, profile_), faces_));
    }
    for (BakedMesh& part : figure.meshes) {
        transformToWorld(part, poses_.front(), scale);
    }
    figure.clip = {clipName, secondsAt(1), figure.rig.size(), std::move(poses_)};
    return figure;
}

} // namespace populace
