#include "bvh.h"

#include "bvh_layout.h"
#include "core/language.h"
#include "figures.h"

#include <fmt/core.h>
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/euler_angles.hpp>

namespace populace::writers {
namespace {

constexpr double centimetres = 100;

std::string formatTriple(const glm::dvec3& three) {
    // Adding zero after rounding leaves no "-0.0000".
    const glm::dvec3 tidy = glm::round(three * 1e4) / 1e4 + 0.0;
    return fmt::format("{:.4f} {:.4f} {:.4f}", tidy.x, tidy.y, tidy.z);
}

std::string formatPosition(const Vec3& metres) {
    return formatTriple(glm::dvec3(metres) * centimetres);
}

/// Euler angles in degrees about Z, X and Y. Of all that give the rotation, these are the nearest
/// to the previous frame's, so that a program that interpolates them sees no spins.
glm::dvec3 anglesOf(const Quat& rotation, const glm::dvec3& before) {
    glm::dvec3 angles(0);
    glm::extractEulerAngleZXY(glm::mat4_cast(glm::normalize(glm::dquat(rotation))), angles.x,
                              angles.y, angles.z);
    const auto unwound = [&](const glm::dvec3& candidate) {
        return candidate + 360.0 * glm::round((before - candidate) / 360.0);
    };
    const glm::dvec3 one = unwound(glm::degrees(angles));
    const glm::dvec3 other = unwound({one.x + 180, 180 - one.y, one.z + 180});
    return glm::distance(one, before) <= glm::distance(other, before) ? one : other;
}

std::string hierarchyOf(std::span<const BvhJoint> joints) {
    std::string text = "HIERARCHY\n";
    std::size_t depth = 0;
    const auto line = [&](const std::string& words) {
        text.append(depth, '\t').append(words).push_back('\n');
    };
    const auto open = [&](const std::string& heading, const Vec3& offset) {
        line(heading);
        line("{");
        ++depth;
        line("OFFSET " + formatPosition(offset));
    };
    const auto closeTo = [&](std::size_t wanted) {
        while (depth > wanted) {
            --depth;
            line("}");
        }
    };
    for (const BvhJoint& joint : joints) {
        closeTo(joint.depth);
        open((joint.depth == 0 ? "ROOT " : "JOINT ") + joint.name, joint.offset);
        line(fmt::format("CHANNELS {} Zrotation Xrotation Yrotation",
                         joint.hasPositionChannels ? "6 Xposition Yposition Zposition" : "3"));
        if (joint.endSite) {
            open("End Site", *joint.endSite);
        }
    }
    closeTo(0);
    return text;
}

void appendMotion(std::string& text, std::span<const BvhJoint> joints, const Clip& clip) {
    text += fmt::format("MOTION\nFrames: {}\nFrame Time: {:.9f}\n", clip.frames(), clip.frameTime);
    std::vector<glm::dvec3> angles(joints.size(), glm::dvec3(0));
    for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
        for (std::size_t i = 0; i < joints.size(); ++i) {
            const BvhJoint& joint = joints[i];
            const Transform local =
                joint.source ? joint.converted(clip.pose(frame)[*joint.source]) : Transform{};
            if (joint.hasPositionChannels) {
                text.append(formatPosition(local.translation)).push_back(' ');
            }
            angles[i] = anglesOf(local.rotation, angles[i]);
            text.append(formatTriple(angles[i])).push_back(i + 1 < joints.size() ? ' ' : '\n');
        }
    }
}

} // namespace

Result<std::string> encodeBvh(const BakedScene& scene) {
    if (scene.figures.size() != 1 || !scene.scenery.empty()) {
        return error(say("a BVH file holds one figure and no scenery; write a .glb file instead"));
    }
    const BakedFigure& figure = scene.figures.front();
    if (const Status sound = checkClip(figure); !sound) {
        return sound.diagnostics();
    }
    const std::vector<BvhJoint> joints = bvhJointsOf(figure);
    std::string text = hierarchyOf(joints);
    appendMotion(text, joints, figure.clip);
    return text;
}

} // namespace populace::writers
