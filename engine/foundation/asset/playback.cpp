#include "asset/playback.h"

#include "asset/gestures.h"

namespace populace {
namespace {

using Ending = NamedGesture::Ending;

constexpr double stockSeconds = 2;

Transform stockSway(const std::string& stock, double seconds) {
    const auto beat = [&](double period) {
        return sine(2 * pi * static_cast<float>(std::fmod(seconds / period, 1)));
    };
    const auto turn = [](float angle, const Vec3& axis) { return turned(radians(angle), axis); };
    if (stock == stockWalk) {
        return {{0, 0.04F * std::abs(beat(1)), 0}, turn(3 * beat(1), {0, 0, 1})};
    }
    if (stock == stockStand || seconds >= stockSeconds) {
        return {};
    }
    const float swell = beat(2 * stockSeconds);
    if (stock == "clap") {
        return {{0, 0.1F * swell * std::abs(beat(0.8)), 0}};
    }
    return {Vec3(0), stock == "bow"     ? turn(25 * swell, {1, 0, 0})
                     : stock == "nod"   ? turn(9 * square(beat(stockSeconds)), {1, 0, 0})
                     : stock == "point" ? turn(10 * swell, {1, 0, 0})
                     : stock == "speak" ? turn(8 * swell * beat(0.7), {0, 1, 0})
                                        : turn(8 * swell * beat(0.7), {0, 0, 1})};
}

/// Each joint's transform in model space. `local` returns a joint's transform relative to its
/// parent.
std::vector<Transform> modelSpaceJoints(const Rig& rig, const auto& local) {
    std::vector<Transform> joints(rig.size());
    for (std::size_t joint = 0; joint < rig.size(); ++joint) {
        const int parent = rig[joint].parent;
        joints[joint] = parent == noJoint ? local(joint)
                                          : joints[static_cast<std::size_t>(parent)] * local(joint);
    }
    return joints;
}

Vec2 jointCentroid(const Rig& rig, std::span<const Transform> pose) {
    Vec2 sum(0);
    for (const Transform& joint : modelSpaceJoints(rig, [&](std::size_t at) { return pose[at]; })) {
        sum += onGround(joint.translation);
    }
    return sum / static_cast<float>(rig.size());
}

void applyTrack(std::span<Vertex> vertices, const PatchTrack& track, const FrameBlend& at) {
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        if (!track.colours.empty()) {
            vertices[i].colour = mix(track.colours[at.from], track.colours[at.to], at.fraction);
        }
        if (!track.positions.empty()) {
            vertices[i].position =
                glm::mix(track.positions[at.from * vertices.size() + i],
                         track.positions[at.to * vertices.size() + i], at.fraction);
        }
    }
}

void applyMorphs(std::span<Vertex> vertices, std::span<const MorphTarget> morphs, const Clip& clip,
                 const FrameBlend& at) {
    for (std::size_t i = 0; i < morphs.size() && !clip.morphWeights.empty(); ++i) {
        const float weight = glm::mix(clip.morphWeights[at.from * morphs.size() + i],
                                      clip.morphWeights[at.to * morphs.size() + i], at.fraction) -
                             morphs[i].restWeight;
        if (weight == 0) {
            continue;
        }
        for (const MorphOffset& offset : morphs[i].offsets) {
            vertices[offset.vertex].position += weight * offset.position;
            vertices[offset.vertex].normal += weight * offset.normal;
        }
    }
}

void applyJoints(Mesh& mesh, const Asset& asset, const Clip& clip, const FrameBlend& at) {
    const auto rest =
        modelSpaceJoints(asset.rig, [&](std::size_t joint) { return asset.rig[joint].rest; });
    const auto posed = modelSpaceJoints(asset.rig, [&](std::size_t joint) {
        const Transform& from = clip.pose(at.from)[joint];
        const Transform& to = clip.pose(at.to)[joint];
        return Transform{glm::mix(from.translation, to.translation, at.fraction),
                         interpolateRotation(from.rotation, to.rotation, at.fraction)};
    });
    for (std::size_t vertex = 0; vertex < asset.skin.size(); ++vertex) {
        const auto& [joints, weights] = asset.skin[vertex];
        Vec3 moved(0);
        for (std::size_t i = 0; i < joints.size() && weights.at(i) > 0; ++i) {
            const std::size_t joint = joints.at(i);
            const Vec3 scale =
                clip.scales.empty() ? Vec3(1) : clip.scales[at.from * clip.joints + joint];
            const Vec3 local = rest[joint].inverse() * mesh.vertices[vertex].position;
            moved += weights.at(i) * (posed[joint] * (scale * local));
        }
        mesh.vertices[vertex].position = moved;
    }
}

} // namespace

PlaybackState playbackStateOf(const Asset& asset, const NamedGesture& gesture, double seconds,
                              bool loops) {
    seconds = std::max(seconds, 0.);
    if (gesture.clip == noClip) {
        return {.sway = stockSway(gesture.stock, seconds)};
    }
    const Clip& clip = asset.clips[static_cast<std::size_t>(gesture.clip)];
    const double frame = seconds / clip.frameTime;
    const auto last = static_cast<double>(clip.frames() - 1);
    const double from = gesture.loopFrom;
    return {gesture.clip, loops && frame > last && last > from
                              ? from + std::fmod(frame - from, last - from)
                              : std::min(frame, last)};
}

std::optional<double> gestureDuration(const Asset& asset, const NamedGesture& gesture) {
    if (gesture.ending != Ending::Returns) {
        return std::nullopt;
    }
    return gesture.clip == noClip ? stockSeconds
                                  : asset.clips[static_cast<std::size_t>(gesture.clip)].seconds();
}

PlaybackState gestureAt(const Asset& asset, const NamedGesture& gesture, double seconds) {
    return playbackStateOf(asset, gesture, seconds, gesture.ending == Ending::Loops);
}

PlaybackState gaitAt(const Asset& asset, bool moving, double seconds) {
    const GestureTable& table = asset.gestureTable;
    const NamedGesture* gait = findGesture(table, moving ? table.inMotion : table.notInMotion);
    if (gait == nullptr) {
        // A body with an idle animation but no walk keeps playing the idle as it moves.
        PlaybackState playback =
            moving && !table.notInMotion.empty() ? gaitAt(asset, false, seconds) : PlaybackState();
        playback.sway = moving ? stockSway(stockWalk, seconds) * playback.sway : playback.sway;
        return playback;
    }
    return moving ? gaitAt(asset, *gait, seconds)
                  : playbackStateOf(asset, *gait, seconds, gait->ending != Ending::Holds);
}

PlaybackState gaitAt(const Asset& asset, const NamedGesture& gait, double seconds) {
    PlaybackState playback = playbackStateOf(asset, gait, seconds, true);
    if (playback.clip != noClip && playback.frame > gait.loopFrom) {
        const std::size_t last = asset.clips[static_cast<std::size_t>(gait.clip)].frames() - 1;
        const double fraction =
            (playback.frame - gait.loopFrom) / static_cast<double>(last - gait.loopFrom);
        playback.sway.translation =
            atHeight(-rootMotionOf(asset, gait) * static_cast<float>(fraction), 0);
    }
    return playback;
}

Vec2 rootMotionOf(const Asset& asset, const NamedGesture& gait) {
    const Clip& clip = asset.clips.at(static_cast<std::size_t>(gait.clip));
    return clip.joints != asset.rig.size()
               ? Vec2(0)
               : jointCentroid(asset.rig, clip.pose(clip.frames() - 1)) -
                     jointCentroid(asset.rig, clip.pose(gait.loopFrom));
}

std::vector<Vertex> deformedVertices(const Asset& asset, const PlaybackState& playback) {
    std::vector<Vertex> vertices = asset.mesh.vertices;
    std::vector<bool> shown;
    shown.reserve(asset.patches.size());
    for (const Patch& patch : asset.patches) {
        shown.push_back(patch.hidden.empty());
    }
    const auto verticesOf = [&](std::size_t patch) {
        return std::span(vertices).subspan(asset.patches[patch].first, asset.patches[patch].count);
    };
    if (playback.clip != noClip) {
        const Clip& clip = asset.clips[static_cast<std::size_t>(playback.clip)];
        const FrameBlend at = clip.blendAt(playback.frame);
        for (const PatchTrack& track : clip.tracks) {
            applyTrack(verticesOf(track.patch), track, at);
            if (!track.shown.empty()) {
                shown[track.patch] = track.shown[at.from] != 0;
            }
        }
        applyMorphs(vertices, asset.morphs, clip, at);
    }
    for (std::size_t patch = 0; patch < shown.size(); ++patch) {
        for (Vertex& vertex : verticesOf(patch)) {
            vertex.opacity = shown[patch] ? vertex.opacity : 0;
        }
    }
    return vertices;
}

std::vector<Triangle> allTriangles(const Asset& asset) {
    std::vector<Triangle> triangles = asset.mesh.triangles;
    for (const Patch& patch : asset.patches) {
        triangles.insert(triangles.end(), patch.hidden.begin(), patch.hidden.end());
    }
    return triangles;
}

Mesh posedMesh(const Asset& asset, const PlaybackState& playback) {
    Mesh mesh{deformedVertices(asset, playback), allTriangles(asset)};
    std::erase_if(mesh.triangles, [&](const Triangle& corners) {
        return std::ranges::all_of(corners,
                                   [&](std::uint32_t i) { return mesh.vertices[i].opacity == 0; });
    });
    if (playback.clip != noClip) {
        const Clip& clip = asset.clips[static_cast<std::size_t>(playback.clip)];
        if (clip.joints == asset.rig.size()) {
            applyJoints(mesh, asset, clip, clip.blendAt(playback.frame));
        }
    }
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = playback.sway * vertex.position;
    }
    return mesh;
}

} // namespace populace
