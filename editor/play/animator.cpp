#include "play/animator.h"

#include "bodies/creatures.h"
#include "bodies/gait.h"
#include "bodies/person.h"
#include "retarget/loop.h"
#include "retarget/retarget.h"

namespace populace {
namespace {

constexpr float blendSeconds = 0.25F;
/// Shadows fall into the picture from this far outside it.
constexpr float shadowMargin = 3;
/// Figures further off than this many of their own heights share a few poses.
constexpr float sharesPosesBeyond = 45;
constexpr int sharedPhases = 12;
constexpr int sharedPaces = 6;
constexpr std::size_t mostOwnPoses = mostPoses - 3 * sharedPhases * sharedPaces;

const Model& modelOf(Travel travel) {
    return travel == Travel::Walk ? person() : travel == Travel::Fly ? bird() : fish();
}

float scaleOf(const Body& body) {
    return body.stature() / modelOf(body.travel).size;
}

Instance instanceOf(const Profile& profile, const Figure& figure) {
    const float scale = scaleOf(profile.body);
    // A walker that is wide for its height is drawn stout, within reason.
    const float girth =
        profile.body.travel == Travel::Walk
            ? std::clamp(std::sqrt(profile.body.radius / (Body().radius * scale)), 0.85F, 1.5F)
            : 1;
    Outfit outfit = outfitFor(Random()[profile.id]);
    Colour& top = outfit.at(static_cast<std::size_t>(Paint::Top) - 1);
    top = profile.body.colour.value_or(top);
    Instance instance{figure.position, figure.heading, scale * girth, scale};
    std::ranges::transform(outfit, instance.outfit.begin(), packed);
    return instance;
}

float addPose(Picture& picture, const Model& model, const Pose& pose) {
    const std::size_t row = picture.poses.size() / jointsInPose;
    std::ranges::copy(skinning(model, pose), std::back_inserter(picture.poses));
    picture.poses.resize((row + 1) * jointsInPose);
    return static_cast<float>(row);
}

} // namespace

std::vector<SkinnedMesh> stockMeshes() {
    std::vector<SkinnedMesh> meshes;
    for (const Travel travel : {Travel::Walk, Travel::Fly, Travel::Swim}) {
        const Model& model = modelOf(travel);
        SkinnedMesh& mesh = meshes.emplace_back(SkinnedMesh{.triangles = model.mesh.triangles});
        for (std::size_t i = 0; i < model.bindings.size(); ++i) {
            const auto& [joint, other, share, paint] = model.bindings[i];
            mesh.vertices.push_back({model.mesh.vertices[i].position,
                                     packed(model.mesh.vertices[i].colour),
                                     static_cast<float>(joint), static_cast<float>(other), share,
                                     static_cast<float>(paint)});
        }
    }
    return meshes;
}

void Animator::setClips(const Assets& assets) {
    std::erase_if(clips_, [&](const auto& known) {
        return !assets.contains(known.first) || assets.at(known.first) != known.second.source;
    });
    for (const auto& [id, asset] : assets) {
        if (!asset->clips.empty() && !clips_.contains(id)) {
            if (auto fitted = retarget(asset->rig, asset->clips.front(), person().rig)) {
                clips_[id] = {asset, loopedOnTheSpot(*std::move(fitted))};
            }
        }
    }
}

void Animator::animate(const Showing& showing, Picture& picture) {
    const auto elapsed = static_cast<float>(std::clamp(showing.seconds - seconds_, 0.0, 0.5));
    seconds_ = showing.seconds;
    motions_.resize(showing.figures.size());
    picture.instances.assign(3, {});
    picture.poses.clear();
    std::map<std::tuple<Travel, int, int>, float> shared;

    for (Inhabitant one = 0; one < showing.figures.size(); ++one) {
        const Figure& figure = showing.figures[one];
        const Profile& profile = showing.roster[one];
        const Travel travel = profile.body.travel;
        Movement& movement = motions_[one];
        advance(movement, profile, figure, showing.seconds, elapsed);
        if (figure.mode == Mode::Absent || one == showing.hidden ||
            !picture.camera.maySee(figure.position, profile.body.stature() + shadowMargin)) {
            continue;
        }
        Instance instance = instanceOf(profile, figure);
        instance.glow = one == showing.selected ? 1 : 0;
        const bool near = glm::distance(figure.position, picture.camera.eye) <
                          sharesPosesBeyond * profile.body.stature();
        if ((near || figure.action != Action::None) &&
            picture.poses.size() / jointsInPose - shared.size() < mostOwnPoses) {
            const float ownTime =
                static_cast<float>(std::fmod(showing.seconds, 3600)) + Random(one).between(0, 60);
            instance.pose =
                addPose(picture, modelOf(travel), poseOf(movement, profile, figure, ownTime));
        } else {
            const int pace = std::min(
                static_cast<int>(std::lround(2 * glm::length(movement.velocity))), sharedPaces - 1);
            const int phase = static_cast<int>(movement.phase * sharedPhases) % sharedPhases;
            const auto [row, fresh] = shared.try_emplace({travel, pace, phase});
            if (fresh) {
                const Movement typical{static_cast<float>(phase) / sharedPhases,
                                       {0, static_cast<float>(pace) / 2}};
                row->second = addPose(picture, modelOf(travel), poseOf(typical, profile, {}, 0));
            }
            instance.pose = row->second;
        }
        picture.instances.at(static_cast<std::size_t>(travel)).push_back(instance);
    }
}

void Animator::advance(Movement& movement, const Profile& profile, const Figure& figure,
                       double seconds, float elapsed) {
    const Vec2 facing = direction(figure.heading);
    const Vec2 velocity = onGround(figure.velocity) / scaleOf(profile.body);
    movement.velocity =
        glm::mix(movement.velocity, Vec2(-cross(facing, velocity), glm::dot(facing, velocity)),
                 std::min(10 * elapsed, 1.F));
    const float speed = glm::length(movement.velocity);
    const float beats = profile.body.travel == Travel::Walk  ? cadenceAt(speed)
                        : profile.body.travel == Travel::Fly ? 3 + 0.1F * speed
                                                             : 0.8F + 0.4F * speed;
    movement.phase = glm::fract(movement.phase + beats * elapsed);

    const auto ease = [&](float& weight, Action action) {
        const float target = figure.action == action ? 1 : 0;
        weight += std::clamp(target - weight, -elapsed / blendSeconds, elapsed / blendSeconds);
    };
    ease(movement.performing, Action::Perform);
    ease(movement.waving, Action::Wave);
    ease(movement.still, Action::Still);
    if (figure.action == Action::Perform) {
        movement.performed = std::max(seconds - secondsAt(figure.actionBegan), 0.0);
    }
}

Pose Animator::poseOf(const Movement& movement, const Profile& profile, const Figure& figure,
                      float seconds) const {
    if (profile.body.travel != Travel::Walk) {
        return (profile.body.travel == Travel::Fly ? flying : swimming)(movement.phase,
                                                                        figure.pitch);
    }
    const Rig& rig = person().rig;
    Stance stance = gait(movement.velocity, movement.phase, seconds);
    Pose pose = populace::poseOf(rig, stance);
    if (movement.waving > 0) {
        wave(stance, seconds);
        blend(pose, populace::poseOf(rig, stance), movement.waving);
    }
    turnHead(pose, figure.gaze);
    if (movement.still > 0) {
        blend(pose, populace::poseOf(rig, statuesque()), movement.still);
    }
    if (movement.performing > 0) {
        blend(pose, performance(profile.clip, movement.performed), movement.performing);
    }
    return pose;
}

Pose Animator::performance(const std::string& clip, double seconds) const {
    const auto found = clips_.find(clip);
    if (found == clips_.end()) {
        return populace::poseOf(
            person().rig, stockDance(static_cast<float>(std::fmod(seconds, stockDanceSeconds))));
    }
    const Clip& fitted = found->second.clip;
    return sample(fitted, std::fmod(seconds, std::max(fitted.seconds(), fitted.frameTime)));
}

} // namespace populace
