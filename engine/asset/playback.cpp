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
    const auto turn = [](float angle, const Vec3& axis) {
        return glm::angleAxis(radians(angle), axis);
    };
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

Moment momentOf(const Asset& asset, const NamedGesture& gesture, double seconds, bool loops) {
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

/// Each joint in the rig's own axes. `local` gives one in its parent's.
std::vector<Transform> placeJoints(const Rig& rig, const auto& local) {
    std::vector<Transform> joints(rig.size());
    for (std::size_t joint = 0; joint < rig.size(); ++joint) {
        const int parent = rig[joint].parent;
        joints[joint] = parent == noJoint ? local(joint)
                                          : joints[static_cast<std::size_t>(parent)] * local(joint);
    }
    return joints;
}

Vec2 middleOfJoints(const Rig& rig, std::span<const Transform> pose) {
    Vec2 sum(0);
    for (const Transform& joint : placeJoints(rig, [&](std::size_t at) { return pose[at]; })) {
        sum += onGround(joint.translation);
    }
    return sum / static_cast<float>(rig.size());
}

/// A place between two frames.
struct Between {
    std::size_t from = 0;
    std::size_t to = 0;
    float share = 0;
};

void applyTrack(Mesh& mesh, const Patch& patch, const PatchTrack& track, const Between& at) {
    for (std::size_t i = 0; i < patch.count; ++i) {
        Vertex& vertex = mesh.vertices[patch.first + i];
        if (!track.colours.empty()) {
            vertex.colour = mix(track.colours[at.from], track.colours[at.to], at.share);
        }
        if (!track.positions.empty()) {
            vertex.position = glm::mix(track.positions[at.from * patch.count + i],
                                       track.positions[at.to * patch.count + i], at.share);
        }
    }
}

void applyTracks(Mesh& mesh, const Asset& asset, const Clip& clip, const Between& at) {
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

void applyJoints(Mesh& mesh, const Asset& asset, const Clip& clip, const Between& at) {
    const auto rest =
        placeJoints(asset.rig, [&](std::size_t joint) { return asset.rig[joint].rest; });
    auto moves = placeJoints(asset.rig, [&](std::size_t joint) {
        const Transform& from = clip.pose(at.from)[joint];
        const Transform& to = clip.pose(at.to)[joint];
        return Transform{glm::mix(from.translation, to.translation, at.share),
                         glm::slerp(from.rotation, to.rotation, at.share)};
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

std::optional<double> secondsOf(const Asset& asset, const NamedGesture& gesture) {
    if (gesture.ending != Ending::Returns) {
        return std::nullopt;
    }
    return gesture.clip == noClip ? stockSeconds
                                  : asset.clips[static_cast<std::size_t>(gesture.clip)].seconds();
}

Moment gestureAt(const Asset& asset, const NamedGesture& gesture, double seconds) {
    return momentOf(asset, gesture, seconds, gesture.ending == Ending::Loops);
}

Moment gaitAt(const Asset& asset, bool moving, double seconds) {
    const GestureTable& table = asset.gestureTable;
    const NamedGesture* gait = findGesture(table, moving ? table.inMotion : table.notInMotion);
    if (gait == nullptr) {
        // One that never stops moving its parts goes on with that as it walks.
        Moment moment =
            moving && !table.notInMotion.empty() ? gaitAt(asset, false, seconds) : Moment();
        moment.sway = moving ? stockSway(stockWalk, seconds) * moment.sway : moment.sway;
        return moment;
    }
    Moment moment = momentOf(asset, *gait, seconds, moving || gait->ending != Ending::Holds);
    if (moment.clip == noClip) {
        return moment;
    }
    const Clip& clip = asset.clips[static_cast<std::size_t>(moment.clip)];
    if (const std::size_t last = clip.frames() - 1;
        moving && clip.joints == asset.rig.size() && moment.frame > gait->loopFrom) {
        const Vec2 travel = middleOfJoints(asset.rig, clip.pose(last)) -
                            middleOfJoints(asset.rig, clip.pose(gait->loopFrom));
        const double share =
            (moment.frame - gait->loopFrom) / static_cast<double>(last - gait->loopFrom);
        moment.sway.translation = atHeight(-travel * static_cast<float>(share), 0);
    }
    return moment;
}

Mesh posedMesh(const Asset& asset, const Moment& moment) {
    Mesh mesh = asset.mesh;
    if (moment.clip != noClip) {
        const Clip& clip = asset.clips[static_cast<std::size_t>(moment.clip)];
        const std::size_t last = clip.frames() - 1;
        const double frame = std::clamp(moment.frame, 0., static_cast<double>(last));
        const auto from = static_cast<std::size_t>(frame);
        const Between at{from, std::min(from + 1, last),
                         static_cast<float>(frame - std::floor(frame))};
        applyTracks(mesh, asset, clip, at);
        if (clip.joints == asset.rig.size()) {
            applyJoints(mesh, asset, clip, at);
        }
    }
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = moment.sway * vertex.position;
    }
    return mesh;
}

} // namespace populace
