#include "bake/figure_baker.h"

#include "bake/body.h"
#include "bake/shared_meshes.h"
#include "bodies/imported/imported_actor.h"
#include "display/body_colours.h"
#include "display/own_motion.h"

namespace populace {
namespace {

void appendFrame(std::vector<Transform>& poses, const RootTransform& root, const Pose& pose) {
    poses.push_back({root.position, turned(root.heading, toTop)});
    for (const Transform& joint : pose) {
        poses.push_back({joint.translation * root.scale, joint.rotation});
    }
}

/// A figure with no parts yet. `poses` are from `appendFrame`.
BakedFigure figureOf(const Rig& rig, float scale, std::vector<Transform> poses) {
    const Transform& start = poses.front();
    // An imported rig's own names come first.
    BakedFigure figure{
        .rig = {{std::ranges::count(rig, "root", &Joint::name) > 0 ? "placement" : "root", noJoint,
                 start}}};
    for (const Joint& joint : rig) {
        figure.rig.push_back(
            {joint.name, joint.parent + 1, {joint.rest.translation * scale, joint.rest.rotation}});
    }
    figure.bindShape = glm::mat4(glm::mat3_cast(start.rotation) * scale);
    figure.bindShape[3] = {start.translation, 1};
    figure.clip = {"run", secondsAt(1), figure.rig.size(), std::move(poses)};
    return figure;
}

/// Moves a mesh that is one figure's alone to where it lies in the rest pose.
std::shared_ptr<const BakedMesh> boundAt(BakedMesh part, const glm::mat4& bindShape) {
    const glm::mat3 axes(bindShape);
    for (Vertex& vertex : part.mesh.vertices) {
        vertex.position = bindShape * glm::vec4(vertex.position, 1);
        vertex.normal = unitOr(axes * vertex.normal, toTop);
    }
    for (MorphTarget& morph : part.morphs) {
        for (MorphOffset& offset : morph.offsets) {
            offset.position = axes * offset.position;
        }
    }
    part.skin = withRootJoint(std::move(part.skin));
    return std::make_shared<const BakedMesh>(std::move(part));
}

class StockFigureBaker final : public FigureBaker {
public:
    StockFigureBaker(const Profile& profile, const Costume& costume, SharedMeshes& sharedMeshes)
        : profile_(profile), actor_(archetypeOf(profile.form()), profile.genes,
                                    profile.body.stature(), Random()[profile.originalId()]),
          atRest_(actor_.anatomy().skinning(restPose(actor_.anatomy().rig))),
          body_(bakedBody(actor_.anatomy(), profile.genes,
                          outfitOf(*actor_.anatomy().archetype, profile),
                          !costume.hides(stockHair))),
          accessories_(sharedMeshes.accessoriesOf(costume, actor_.anatomy().rig, atRest_,
                                                  actor_.rootTransform().scale)) {}

    void recordTick(const DisplayState& display, const AnimationSelector& animationSelector,
                    Inhabitant one, RetargetCache& retargetCache) override {
        const AnimationInput animationInput =
            animationSelector.animationInputOf(one, retargetCache);
        if (poses_.empty()) {
            actor_.reset(animationInput, Random(one).unit(), floorFor(animationInput, display));
        } else {
            actor_.advance(animationInput, floorFor(animationInput, display));
        }
        appendFrame(poses_, actor_.rootTransform(), actor_.poser().pose());
        std::ranges::copy(actor_.faceSkinning(atRest_), std::back_inserter(faces_));
    }
    void shove(Vec2 push) override { actor_.shove(push); }
    std::size_t triangles() const override {
        return body_.mesh.triangles.size() + faceSkin().mesh.triangles.size();
    }
    std::size_t joints() const override { return actor_.anatomy().rig.size(); }

    BakedFigure finish() override {
        const Anatomy& anatomy = actor_.anatomy();
        BakedFigure figure = figureOf(anatomy.rig, actor_.rootTransform().scale, std::move(poses_));
        const glm::mat4 bindShape = std::exchange(figure.bindShape, glm::mat4(1));
        BakedPart face = bakedFace(anatomy, faceOutfitOf(*anatomy.archetype, profile_), faces_);
        figure.parts = {{boundAt(std::move(body_), bindShape)},
                        {boundAt(*face.mesh, bindShape), std::move(face.morphWeights)}};
        std::ranges::move(accessories_, std::back_inserter(figure.parts));
        return figure;
    }

private:
    Profile profile_;
    Actor actor_;
    std::vector<Affine> atRest_;
    BakedMesh body_;
    std::vector<BakedPart> accessories_;
    std::vector<Transform> poses_;
    std::vector<Affine> faces_;
};

class ImportedFigureBaker final : public FigureBaker {
public:
    ImportedFigureBaker(const Profile& profile, std::shared_ptr<const ImportedBody> body,
                        Costume costume, SharedMeshes& sharedMeshes)
        : body_(std::move(body)), costume_(std::move(costume)), sharedMeshes_(sharedMeshes),
          meshes_(sharedMeshes.of(*body_, costume_.layout)),
          actor_(*body_, profile.genes, profile.body.stature(), Random()[profile.originalId()]) {}

    void recordTick(const DisplayState& display, const AnimationSelector& animationSelector,
                    Inhabitant one, RetargetCache& retargetCache) override {
        const AnimationInput animationInput =
            animationSelector.animationInputOf(one, retargetCache);
        const double elapsed = poses_.empty() ? 0 : secondsAt(1);
        actor_.advance(animationInput,
                       ownMotionOf(display, animationSelector, one, *body_, elapsed, loops_),
                       Random(one).unit(), floorFor(animationInput, display));
        const ImportedPose& pose = actor_.pose();
        if (!pose.scales.empty()) {
            scales_.resize(poses_.size() + 1, Vec3(1));
            scales_.insert(scales_.end(), pose.scales.begin(), pose.scales.end());
        }
        appendFrame(poses_, actor_.rootTransform(), pose.joints);
        morphFrames_.push_back({pose.playback, body_->face().morphWeightsOf(actor_.face())});
    }
    void shove(Vec2 push) override {
        if (Actor* humanoid = actor_.humanoid()) {
            humanoid->shove(push);
        }
    }
    std::size_t triangles() const override { return 0; }
    std::size_t joints() const override {
        // Seven weights take as much room as a joint does.
        return body_->rig().size() +
               (body_->face().hasMorphs() ? body_->asset()->morphs.size() / 7 : 0);
    }

    BakedFigure finish() override {
        scales_.resize(scales_.empty() ? 0 : poses_.size(), Vec3(1));
        BakedFigure figure =
            figureOf(body_->rig(), actor_.rootTransform().scale, std::move(poses_));
        figure.bindShape *= body_->bindShape();
        figure.clip.scales = std::move(scales_);
        figure.parts = meshes_.partsFor(costume_, morphFrames_);
        std::ranges::move(sharedMeshes_.accessoriesOf(costume_, body_->rig(),
                                                      body_->skinning({restPose(body_->rig())}),
                                                      actor_.rootTransform().scale),
                          std::back_inserter(figure.parts));
        return figure;
    }

private:
    std::shared_ptr<const ImportedBody> body_;
    Costume costume_;
    SharedMeshes& sharedMeshes_;
    const ImportedMeshes& meshes_;
    ImportedActor actor_;
    double loops_ = 0;
    std::vector<Transform> poses_;
    std::vector<Vec3> scales_;
    std::vector<MorphFrame> morphFrames_;
};

} // namespace

std::unique_ptr<FigureBaker> figureBakerFor(const Profile& profile, RetargetCache& retargetCache,
                                            SharedMeshes& sharedMeshes) {
    Costume costume = costumeOf(profile, retargetCache);
    if (auto body = retargetCache.body(profile.style->looks.character)) {
        return std::make_unique<ImportedFigureBaker>(profile, std::move(body), std::move(costume),
                                                     sharedMeshes);
    }
    return std::make_unique<StockFigureBaker>(profile, costume, sharedMeshes);
}

} // namespace populace
