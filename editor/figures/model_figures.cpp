#include "figures/model_figures.h"

#include "asset/gestures.h"

namespace populace {
namespace {

/// Each pose is a mesh on the graphics card.
constexpr std::size_t maxCachedPoses = 240;

PlaybackState clipTimeOf(const Asset& asset, const DisplayState& display,
                         const AnimationSelector& animationSelector, Inhabitant one) {
    const Figure& figure = display.figures[one];
    const auto gesturing = animationSelector.gestureOf(one);
    if (!gesturing) {
        return gaitAt(asset, lengthSquared(figure.velocity) > square(0.2F), display.seconds);
    }
    const std::vector<NamedGesture>& own = asset.gestureTable.gestures;
    const std::string& stock = gestureNames().at(static_cast<std::size_t>(gesturing->gesture)).key;
    const NamedGesture* gesture = figure.assetGesture > 0 && figure.assetGesture <= own.size()
                                      ? &own[figure.assetGesture - 1U]
                                      : findGesture(asset.gestureTable, stock);
    return gestureAt(asset, gesture != nullptr ? *gesture : NamedGesture{.stock = stock},
                     std::max(display.seconds - gesturing->began, 0.0));
}

} // namespace

void ModelFigures::setProject(const Project& project) {
    std::erase_if(models_, [&](const auto& known) {
        return !project.assets.contains(known.first) ||
               project.assets.at(known.first) != known.second.asset;
    });
    for (const auto& [id, asset] : project.assets) {
        const bool humanoid = project.world.find(Kind::Character, id) != nullptr;
        if (humanoid || project.world.find(Kind::Model, id) != nullptr) {
            models_.try_emplace(id, CachedModel{asset, humanoid});
        }
    }
}

const RenderMeshes& ModelFigures::meshesAt(CachedModel& model, const PlaybackState& moment) {
    const std::pair key(moment.clip, std::lround(moment.frame));
    if (!model.poses.contains(key)) {
        if (++poseCount_ > maxCachedPoses) {
            poseCount_ = 0;
            std::ranges::for_each(models_, [](auto& one) { one.second.poses.clear(); });
        }
        Skin skin{posedMesh(*model.asset, {key.first, static_cast<double>(key.second)})};
        skin.bindings.resize(skin.mesh.vertices.size());
        model.poses[key] = toRenderMeshes(skin, 0, model.asset->images, true);
    }
    return model.poses[key];
}

bool ModelFigures::draw(const DisplayState& display, const AnimationSelector& animationSelector,
                        Inhabitant one, RenderScene& scene) {
    const Figure& figure = display.figures[one];
    const Profile& profile = display.roster[one];
    const std::string& id = profile.style->looks.character;
    const auto found = id.empty() ? models_.end() : models_.find(id);
    if (found == models_.end()) {
        return false;
    }
    CachedModel& model = found->second;
    const PlaybackState moment = clipTimeOf(*model.asset, display, animationSelector, one);
    const bool hasMocap =
        figure.action == Action::Perform || profile.style->animation != Animation();
    if (model.humanoid && (moment.clip == noClip || (hasMocap && figure.assetGesture == 0))) {
        return false;
    }
    if (model.height == 0) {
        model.height = tiny;
        for (const Vertex& vertex : model.asset->mesh.vertices) {
            model.height = std::max(model.height, vertex.position.y);
        }
    }
    // A model keeps its own size at the usual height, and a character is as tall as its body.
    const float scale = profile.body.stature() * heightFactor(profile.genes) /
                        (model.humanoid ? model.height : Body().height);
    const Instance instance{figure.position,
                            figure.heading,
                            scale,
                            scale,
                            static_cast<float>(scene.joints.size()),
                            one == display.selected ? 1.F : 0.F};
    Affine sway(glm::mat3_cast(moment.sway.rotation));
    sway[3] = moment.sway.translation;
    scene.joints.push_back(sway);
    for (const auto& piece : meshesAt(model, moment)) {
        scene.batches.push_back({piece, {instance}, {instance}});
    }
    return true;
}

} // namespace populace
