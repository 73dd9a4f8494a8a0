#include "bake/figure_baker.h"

#include "bake/body.h"
#include "display/body_colours.h"

namespace populace {
namespace {

/// Shares the weights out among the parts. One whose weights stay at rest gets none.
void addMorphWeights(std::vector<BakedPart>& parts, std::span<const float> weights,
                     std::size_t width) {
    std::size_t first = 0;
    for (BakedPart& part : parts) {
        const std::vector<MorphTarget>& morphs = part.mesh->morphs;
        std::vector<float> own;
        bool moves = false;
        for (std::size_t row = first; row < weights.size(); row += width) {
            for (std::size_t i = 0; i < morphs.size(); ++i) {
                moves = own.emplace_back(weights[row + i]) != morphs[i].restWeight || moves;
            }
        }
        if (moves) {
            part.morphWeights = std::move(own);
        }
        first += morphs.size();
    }
}

} // namespace

FigureBaker::FigureBaker(const Profile& profile, const FigureActor& actor,
                         RetargetCache& retargetCache, SharedMeshes& sharedMeshes, SpoolFile& spool)
    : profile_(profile), costume_(costumeOf(profile, retargetCache)), body_(actor.body()),
      sharedMeshes_(sharedMeshes),
      importedMeshes_(body_ ? &sharedMeshes.of(*body_, costume_.layout) : nullptr), poses_(spool),
      faces_(spool), scales_(spool), morphWeights_(spool) {}

void FigureBaker::recordPose(const RootTransform& root, const Pose& pose) {
    scale_ = root.scale;
    poses_.add({root.position, turned(root.heading, toTop)});
    for (const Transform& joint : pose) {
        poses_.add({joint.translation * root.scale, joint.rotation});
    }
    ++ticks_;
}

void FigureBaker::recordTick(const FigureActor& actor) {
    if (const Actor* stock = actor.stock()) {
        recordPose(stock->rootTransform(), stock->poser().pose());
        const std::vector asModelled(stock->anatomy().archetype->head + 1U, Affine(1));
        for (const Affine& joint : stock->faceSkinning(asModelled)) {
            faces_.add(joint);
        }
        return;
    }
    const ImportedActor& imported = *actor.imported();
    const ImportedPose& pose = imported.pose();
    while (!pose.scales.empty() && scales_.size() <= poses_.size()) {
        scales_.add(Vec3(1));
    }
    for (const Vec3& scale : pose.scales) {
        scales_.add(scale);
    }
    recordPose(imported.rootTransform(), pose.joints);
    for (const float weight : importedMeshes_->weightsFor(
             costume_, {pose.playback, body_->face().morphWeightsOf(imported.face())})) {
        morphWeights_.add(weight);
    }
}

void FigureBaker::flush() {
    poses_.flush();
    faces_.flush();
    scales_.flush();
    morphWeights_.flush();
}

BakedFigure FigureBaker::figureOn(const Rig& rig, const SampledFrames& frames) const {
    std::vector<Transform> poses = frames.of(poses_.readAll(), joints(), mixTransforms);
    const Transform start = poses.front();
    // An imported rig's own names come first.
    BakedFigure figure{
        .rig = {{std::ranges::count(rig, "root", &Joint::name) > 0 ? "placement" : "root", noJoint,
                 start}},
        .clip = {"run", frames.frameTime, joints(), std::move(poses)},
        .firstFrame = frames.firstFrame,
        .bindShape = glm::mat4(glm::mat3_cast(start.rotation) * scale_)};
    figure.bindShape[3] = {start.translation, 1};
    for (const Joint& joint : rig) {
        figure.rig.push_back(
            {joint.name, joint.parent + 1, {joint.rest.translation * scale_, joint.rest.rotation}});
    }
    return figure;
}

BakedFigure FigureBaker::stockFigure(const SampledFrames& frames) const {
    const Archetype& archetype = archetypeOf(profile_.form());
    const Anatomy anatomy(archetype, profile_.genes);
    const std::vector<Affine> atRest = anatomy.skinning(restPose(anatomy.rig));
    BakedFigure figure = figureOn(anatomy.rig, frames);
    figure.jointShapes.emplace_back(1);
    for (const Affine& joint : atRest) {
        figure.jointShapes.emplace_back(joint);
    }
    const Outfit outfit = outfitOf(archetype, profile_);
    BakedPart face = bakedFace(anatomy, faceOutfitOf(archetype, profile_),
                               frames.linearOf(faces_.readAll(), FaceJoints));
    BakedMesh faceMesh = *face.mesh;
    faceMesh.skin = withRootJoint(std::move(faceMesh.skin));
    face.mesh = std::make_shared<const BakedMesh>(std::move(faceMesh));
    figure.parts = {
        {.mesh = sharedMeshes_.stockBodyOf(archetype, profile_.genes, !costume_.hides(stockHair)),
         .materialColours = {outfit.begin(), outfit.end()}},
        std::move(face)};
    std::ranges::move(sharedMeshes_.accessoriesOf(costume_, anatomy.rig, atRest, scale_),
                      std::back_inserter(figure.parts));
    return figure;
}

BakedFigure FigureBaker::importedFigure(const SampledFrames& frames) const {
    BakedFigure figure = figureOn(body_->rig(), frames);
    figure.bindShape *= body_->bindShape();
    if (std::vector<Vec3> scales = scales_.readAll(); !scales.empty()) {
        scales.resize(poses_.size(), Vec3(1));
        figure.clip.scales = frames.linearOf(scales, joints());
    }
    figure.parts = importedMeshes_->partsFor(costume_);
    const std::size_t width = morphWeights_.size() / ticks_;
    addMorphWeights(figure.parts, frames.linearOf(morphWeights_.readAll(), width), width);
    std::ranges::move(sharedMeshes_.accessoriesOf(costume_, body_->rig(),
                                                  body_->skinning({restPose(body_->rig())}),
                                                  scale_),
                      std::back_inserter(figure.parts));
    return figure;
}

BakedFigure FigureBaker::bake(const SampledFrames& frames) const {
    return body_ ? importedFigure(frames) : stockFigure(frames);
}

} // namespace populace
