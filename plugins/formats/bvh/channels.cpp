#include "channels.h"

#include "core/text.h"
#include "number.h"

#include <glm/mat3x3.hpp>

#include <array>

namespace populace::bvh {
namespace {

/// `it` and then a turn about one of its own axes: a product with the zero terms left out.
Quat turned(const Quat& it, int axis, float angleInDegrees) {
    const float half = radians(angleInDegrees) / 2;
    const Quat across = axis == 0   ? Quat(-it.x, it.w, it.z, -it.y)
                        : axis == 1 ? Quat(-it.y, -it.z, it.w, it.x)
                                    : Quat(-it.z, it.y, -it.x, it.w);
    return it * cosine(half) + across * sine(half);
}

/// A transform has no scale, so a joint's scale goes into the translations of all below it.
bool applyScales(const Skeleton& skeleton, std::span<const float> row, std::span<Transform> pose) {
    std::vector<glm::mat3> stretches(pose.size(), glm::mat3(1)); // Each in its joint's axes.
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (const Channel& it = skeleton.channels[column]; it.kind == Channel::Kind::Scale) {
            stretches[it.joint][it.axis][it.axis] = row[column];
        }
    }
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
        if (const int parent = skeleton.rig[joint].parent; parent != noJoint) {
            const glm::mat3& inherited = stretches[static_cast<std::size_t>(parent)];
            const glm::mat3 turn = glm::mat3_cast(pose[joint].rotation);
            pose[joint].translation = inherited * pose[joint].translation;
            stretches[joint] = glm::transpose(turn) * inherited * turn * stretches[joint];
        }
    }
    return std::ranges::all_of(pose, [](const Transform& it) {
        return glm::all(glm::lessThan(glm::abs(it.translation), Vec3(largestValue)));
    });
}

} // namespace

std::optional<Channel> parseChannel(std::string_view name, std::size_t joint) {
    constexpr std::array<std::pair<std::string_view, Channel::Kind>, 4> kinds{{
        {"position", Channel::Kind::Position},
        {"translation", Channel::Kind::Position},
        {"rotation", Channel::Kind::Rotation},
        {"scale", Channel::Kind::Scale},
    }};
    const std::size_t letter = name.empty() ? name.npos : std::string_view("xyzXYZ").find(name[0]);
    for (const auto& [ending, kind] : kinds) {
        if (letter != name.npos && equalsIgnoringCase(name.substr(1), ending)) {
            return Channel{kind, static_cast<int>(letter % 3), joint};
        }
    }
    return std::nullopt;
}

std::vector<float> restRow(const Skeleton& skeleton) {
    std::vector<float> row;
    for (const Channel& channel : skeleton.channels) {
        if (channel.kind == Channel::Kind::Position) {
            row.push_back(skeleton.rig[channel.joint].rest.translation[channel.axis]);
        } else {
            row.push_back(channel.kind == Channel::Kind::Scale ? 1.F : 0.F);
        }
    }
    return row;
}

bool poseFromRow(const Skeleton& skeleton, std::span<const float> row, std::span<Transform> pose) {
    std::ranges::transform(skeleton.rig, pose.begin(), &Joint::rest);
    bool scaled = false;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const Channel& channel = skeleton.channels[column];
        Transform& joint = pose[channel.joint];
        switch (channel.kind) {
        case Channel::Kind::Position:
            joint.translation[channel.axis] = row[column];
            break;
        case Channel::Kind::Rotation:
            if (row[column] != 0) {
                joint.rotation = turned(joint.rotation, channel.axis, row[column]);
            }
            break;
        case Channel::Kind::Scale:
            scaled = scaled || row[column] != 1;
            break;
        }
    }
    for (Transform& joint : pose) {
        joint.rotation = glm::normalize(joint.rotation);
    }
    return !scaled || applyScales(skeleton, row, pose);
}

} // namespace populace::bvh
