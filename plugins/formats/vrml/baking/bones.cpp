#include "formats/vrml/baking/bones.h"

#include <fmt/core.h>

#include <numeric>

namespace populace::vrml {
namespace {

constexpr float rigidTolerance = 2e-4F; ///< Metres.
constexpr std::size_t maxBones = 200;
constexpr std::size_t fewestVerticesPerBone = 6; ///< On average, for the change to pay.

using Shape = std::span<const Vec3>;
using Vertices = std::vector<std::size_t>;

Transform inverted(const Transform& transform) {
    const Quat back = glm::conjugate(transform.rotation);
    return {back * -transform.translation, back};
}

/// Vertices that move rigidly together. The three `anchors` define their transform, and may be the
/// same vertex.
struct Bone {
    std::array<std::size_t, 3> anchors{};
    Vertices vertices;

    Transform placeIn(Shape shape) const {
        const Vec3& origin = shape[anchors[0]];
        const Vec3 x = unitOr(shape[anchors[1]] - origin, Vec3(1, 0, 0));
        if (anchors[2] == anchors[0]) {
            return {origin, Quat(Vec3(1, 0, 0), x)};
        }
        const Vec3 z = unitOr(glm::cross(x, unitOr(shape[anchors[2]] - origin, x)), Vec3(0, 0, 1));
        return {origin, glm::normalize(glm::quat_cast(glm::mat3(x, glm::cross(z, x), z)))};
    }
};

/// The bone that holds the first of the vertices that are left.
Bone firstBone(Shape rest, std::span<const Shape> shapes, Vertices left) {
    const std::size_t first = left.front();
    const auto keepNear = [&](std::size_t mark) {
        for (const Shape shape : shapes) {
            std::erase_if(left, [&](std::size_t other) {
                return std::abs(glm::distance(shape[mark], shape[other]) -
                                glm::distance(rest[mark], rest[other])) > rigidTolerance;
            });
        }
    };
    const auto farthest = [&](const auto& distance) {
        const std::size_t best = std::ranges::max(left, {}, distance);
        return distance(best) > rigidTolerance ? best : first;
    };
    keepNear(first);
    const std::size_t second =
        farthest([&](std::size_t it) { return glm::distance(rest[it], rest[first]); });
    keepNear(second);
    const Vec3 along = unitOr(rest[second] - rest[first], Vec3(0));
    Bone bone{{first, second, farthest([&](std::size_t it) {
                   return glm::length(glm::cross(rest[it] - rest[first], along));
               })}};
    const Transform back = inverted(bone.placeIn(rest));
    for (const Shape shape : shapes) {
        const Transform move = bone.placeIn(shape) * back;
        std::erase_if(left, [&](std::size_t it) {
            return it != first && glm::distance(move * rest[it], shape[it]) > 2 * rigidTolerance;
        });
    }
    bone.vertices = std::move(left);
    return bone;
}

/// Returns no bones if more than `most` would be needed.
std::vector<Bone> bonesOf(Shape rest, std::span<const Shape> shapes, std::size_t most) {
    Vertices left(rest.size());
    std::iota(left.begin(), left.end(), 0);
    std::vector<Bone> bones;
    while (!left.empty() && bones.size() < most) {
        const Vertices& taken = bones.emplace_back(firstBone(rest, shapes, left)).vertices;
        std::erase_if(left, [&](std::size_t it) { return std::ranges::binary_search(taken, it); });
    }
    return left.empty() ? bones : std::vector<Bone>();
}

/// Null if the clip does not reshape the patch.
PatchTrack* positionTrackOf(Clip& clip, std::size_t patch) {
    const auto track = std::ranges::find(clip.tracks, patch, &PatchTrack::patch);
    return track == clip.tracks.end() || track->positions.empty() ? nullptr : &*track;
}

Transform restInRig(const Rig& rig, int joint) {
    Transform placed;
    for (; joint != noJoint; joint = rig[static_cast<std::size_t>(joint)].parent) {
        placed = rig[static_cast<std::size_t>(joint)].rest * placed;
    }
    return placed;
}

void addBones(Asset& asset, std::size_t index, Shape rest, std::span<const Bone> bones) {
    const Patch& patch = asset.patches[index];
    const int carrier = asset.skin[patch.first].joints[0];
    // The new joints rest at their parent's origin, so that nothing mistakes them for the joints of
    // a skeleton.
    const Transform home = restInRig(asset.rig, carrier);
    for (const Bone& bone : bones) {
        for (const std::size_t vertex : bone.vertices) {
            asset.skin[patch.first + vertex].joints[0] =
                static_cast<std::uint16_t>(asset.rig.size());
        }
        asset.rig.push_back({fmt::format("bone {}", asset.rig.size()), carrier});
    }
    for (Clip& clip : asset.clips) {
        PatchTrack* track = positionTrackOf(clip, index);
        std::vector<Transform> poses;
        for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
            const Shape shape =
                track != nullptr ? Shape(track->positions).subspan(frame * rest.size()) : rest;
            std::ranges::copy(clip.pose(frame), std::back_inserter(poses));
            for (const Bone& bone : bones) {
                poses.push_back(inverted(home) * bone.placeIn(shape) *
                                inverted(bone.placeIn(rest)) * home);
            }
        }
        clip.poses = std::move(poses);
        clip.joints = asset.rig.size();
        if (track != nullptr) {
            track->positions = std::vector<Vec3>();
        }
        std::erase(clip.tracks, PatchTrack{static_cast<std::uint32_t>(index)});
    }
}

} // namespace

void replaceWithBones(Asset& asset) {
    std::size_t frames = 0;
    std::ranges::for_each(asset.clips, [&](const Clip& clip) { frames += clip.frames(); });
    for (std::size_t index = 0; index < asset.patches.size(); ++index) {
        const Patch& patch = asset.patches[index];
        std::vector<Shape> shapes;
        for (Clip& clip : asset.clips) {
            const PatchTrack* track = positionTrackOf(clip, index);
            for (std::size_t frame = 0; track != nullptr && frame < clip.frames(); ++frame) {
                shapes.push_back(Shape(track->positions).subspan(frame * patch.count, patch.count));
            }
        }
        if (shapes.empty()) {
            continue;
        }
        std::vector<Vec3> rest(patch.count);
        for (std::size_t i = 0; i < rest.size(); ++i) {
            rest[i] = asset.mesh.vertices[patch.first + i].position;
        }
        // A joint is stored in every clip, but positions only in the clips that change them.
        const std::size_t worthwhile = rest.size() * shapes.size() / frames / fewestVerticesPerBone;
        const std::vector<Bone> bones =
            bonesOf(rest, shapes, std::min({maxBones, worthwhile, maxJoints - asset.rig.size()}));
        if (!bones.empty()) {
            addBones(asset, index, rest, bones);
        }
    }
}

} // namespace populace::vrml
