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

/// A position between two frames.
struct FrameBlend {
    std::size_t from = 0;
    std::size_t to = 0;
    float fraction = 0;
};

void applyTrack(Mesh& mesh, const Patch& patch, const PatchTrack& track, const FrameBlend& at) {
    for (std::size_t i = 0; i < patch.count; ++i) {
        Vertex& vertex = mesh.vertices[patch.first + i];
        if (!track.colours.empty()) {
            vertex.colour = mix(track.colours[at.from], track.colours[at.to], at.fraction);
        }
        if (!track.positions.empty()) {
            vertex.position = glm::mix(track.positions[at.from * patch.count + i],
                                       track.positions[at.to * patch.count + i], at.fraction);
        }
    }
}

void applyTracks(Mesh& mesh, const Asset& asset, const Clip& clip, const FrameBlend& at) {
    std::vector<bool> hidden(mesh.vertices.size());
    for (const PatchTrack& track : clip.tracks) {
        const Patch& patch = asset.patches[track.patch];
        applyTrack(mesh, patch, track, at);
        if (track.shown.empty()) {
            continue;
        }
        if (track.shown[at.from] != 0) {
            mesh.triangles.insert(mesh.triangles.end(), patch.hidden.begin(), patch.hidden.end());
        } else {
            std::fill_n(hidden.begin() + patch.first, patch.count, true);
        }
    }
    std::erase_if(mesh.triangles, [&](const Triangle& corners) { return hidden[corners[0]]; });
}

void applyJoints(Mesh& mesh, const Asset& asset, const Clip& clip, const FrameBlend& at) {
    const auto rest =
        modelSpaceJoints(asset.rig, [&](std::size_t joint) { return asset.rig[joint].rest; });
    auto moves = modelSpaceJoints(asset.rig, [&](std::size_t joint) {
        const Transform& from = clip.pose(at.from)[joint];
        const Transform& to = clip.pose(at.to)[joint];
        return Transform{glm::mix(from.translation, to.translation, at.fraction),
                         interpolateRotation(from.rotation, to.rotation, at.fraction)};
    });
    for (std::size_t joint = 0; joint < moves.size(); ++joint) {
        const Quat back = glm::conjugate(rest[joint].rotation);
        moves[joint] = moves[joint] * Transform{back * -rest[joint].translation, back};
    }
    for (std::size_t vertex = 0; vertex < asset.skin.size(); ++vertex) {
        const auto& [joints, weights] = asset.skin[vertex];
        Vec3 moved(0);
        for (std::size_t i = 0; i < joints.size(); ++i) {
            moved += weights.at(i) * (moves[joints.at(i)] * mesh.vertices[vertex].position);
        }
        mesh.vertices[vertex].position = moved;
    }
}

} // namespace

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
    PlaybackState playback =
        playbackStateOf(asset, *gait, seconds, moving || gait->ending != Ending::Holds);
    if (playback.clip == noClip) {
        return playback;
    }
    const Clip& clip = asset.clips[static_cast<std::size_t>(playback.clip)];
    if (const std::size_t last = clip.frames() - 1;
        moving && clip.joints == asset.rig.size() && playback.frame > gait->loopFrom) {
        const Vec2 rootMotion = jointCentroid(asset.rig, clip.pose(last)) -
                                jointCentroid(asset.rig, clip.pose(gait->loopFrom));
        const double fraction =
            (playback.frame - gait->loopFrom) / static_cast<double>(last - gait->loopFrom);
        playback.sway.translation = atHeight(-rootMotion * static_cast<float>(fraction), 0);
    }
    return playback;
}

Mesh posedMesh(const Asset& asset, const PlaybackState& playback) {
    Mesh mesh = asset.mesh;
    if (playback.clip != noClip) {
        const Clip& clip = asset.clips[static_cast<std::size_t>(playback.clip)];
        const std::size_t last = clip.frames() - 1;
        const double frame = std::clamp(playback.frame, 0., static_cast<double>(last));
        const auto from = static_cast<std::size_t>(frame);
        const FrameBlend at{from, std::min(from + 1, last),
                            static_cast<float>(frame - std::floor(frame))};
        applyTracks(mesh, asset, clip, at);
        if (clip.joints == asset.rig.size()) {
            applyJoints(mesh, asset, clip, at);
        }
    }
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = playback.sway * vertex.position;
    }
    return mesh;
}

} // namespace populace
