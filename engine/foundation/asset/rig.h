#pragma once

#include "core/colour.h"
#include "core/rotation.h"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace populace {

/// A rotation, then a translation.
struct Transform {
    Vec3 translation{0};
    Quat rotation{1, 0, 0, 0};

    Vec3 operator*(const Vec3& point) const { return translation + rotation * point; }
    Transform operator*(const Transform& inner) const {
        return {*this * inner.translation, rotation * inner.rotation};
    }
    Transform inverse() const {
        const Quat back = glm::conjugate(rotation);
        return {back * -translation, back};
    }
    bool operator==(const Transform&) const = default;
};

constexpr int noJoint = -1;

struct Joint {
    std::string name;
    int parent = noJoint;
    Transform rest;   ///< Relative to its parent.
    bool tip = false; ///< Only marks where its parent's bone ends, as a BVH End Site does.
    /// The humanoid bone that its file says it is, by VRM 1's name; or empty.
    std::string humanBone;

    bool operator==(const Joint&) const = default;
};

/// A skeleton. Every joint comes after its parent.
using Rig = std::vector<Joint>;

/// What a clip does to one of its asset's patches, besides moving its joints. Each list runs frame
/// after frame, or is empty if the clip leaves that as it is at rest.
struct PatchTrack {
    std::uint32_t patch = 0;
    std::vector<std::uint8_t> shown; ///< 1 or 0.
    std::vector<Colour> colours;     ///< Takes the place of the colour of all its vertices.
    /// In each frame, a position for each of its vertices, before the skin moves them. It carries
    /// what joints cannot, such as a change of scale or of shape.
    std::vector<Vec3> positions;

    bool operator==(const PatchTrack&) const = default;
};

/// A position between two frames.
struct FrameBlend {
    std::size_t from = 0;
    std::size_t to = 0;
    float fraction = 0;
};

/// An animation of one rig, sampled at a fixed rate.
struct Clip {
    std::string name;
    double frameTime = 1.0 / 30; ///< Seconds.
    std::size_t joints = 0;
    std::vector<Transform> poses; ///< Frame by frame, each joint relative to its parent.
    std::vector<PatchTrack> tracks;
    /// One for each of `poses`, or none: how much a joint stretches its own mesh, along its own
    /// axes. Children do not inherit it, since their translations already include it.
    std::vector<Vec3> scales;
    std::vector<float> morphWeights; ///< Frame by frame, for each of the asset's morphs; or none.
    /// In order, the frames that are held until the next instead of blending into it: stepped keys.
    std::vector<std::uint32_t> steps;

    std::size_t frames() const { return joints == 0 ? 0 : poses.size() / joints; }
    /// From the first frame to the last.
    double seconds() const {
        return frames() == 0 ? 0 : static_cast<double>(frames() - 1) * frameTime;
    }
    std::span<const Transform> pose(std::size_t frame) const {
        return std::span(poses).subspan(frame * joints, joints);
    }
    /// Where a fractional frame lies, clamped to the clip's ends.
    FrameBlend blendAt(double frame) const;
    bool operator==(const Clip&) const = default;
};

} // namespace populace
