#include "asset/conventions.h"

#include "asset/bounding_box.h"
#include "asset/playback.h"
#include "core/language.h"

#include <limits>

namespace populace {
namespace {

// These are fractions of the figure's height.
constexpr float footTop = 0.04F;
constexpr float shinBottom = 0.09F;
constexpr float shinTop = 0.13F;
constexpr float shortestToes = 0.008F;
constexpr float originTolerance = 0.03F;

constexpr float far = std::numeric_limits<float>::max();

/// The bounds of the mesh between two heights. Edges are clipped, as a leg may have no vertex in
/// that range.
BoundingBox sliceBounds(const Mesh& mesh, float bottom, float top) {
    BoundingBox extent;
    for (const Triangle& corners : mesh.triangles) {
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const Vec3& from = mesh.vertices[corners.at(corner)].position;
            const Vec3& to = mesh.vertices[corners.at((corner + 1) % corners.size())].position;
            if (from.y >= bottom && from.y <= top) {
                extent.add(from);
            }
            for (const float level : {bottom, top}) {
                if ((from.y < level) != (to.y < level)) {
                    extent.add(glm::mix(from, to, (level - from.y) / (to.y - from.y)));
                }
            }
        }
    }
    return extent;
}

/// Toes stick out ahead of the shins, and the legs stand side by side.
int quarterTurnsOf(const BoundingBox& feet, const BoundingBox& shins, float height) {
    if (shins.isEmpty()) {
        return 0;
    }
    const Vec2 toes = onGround(feet.centre() - shins.centre());
    const Vec2 size = onGround(shins.high - shins.low);
    const int ahead = size.x < size.y ? 0 : 1;
    const float reach = std::abs(toes[ahead]);
    if (reach < shortestToes * height || reach < std::abs(toes[1 - ahead]) ||
        size[ahead] > height / 3) {
        return 0;
    }
    return (ahead == 0 ? 1 : 0) + (toes[ahead] < 0 ? 2 : 0);
}

/// By the line between its thighs as it moves, if its rig marks those. A figure often stands askew.
std::optional<int> quarterTurnsOfThighs(const Asset& asset) {
    const Rig& rig = asset.rig;
    const auto left = std::ranges::find(rig, "leftUpperLeg", &Joint::humanBone);
    const auto right = std::ranges::find(rig, "rightUpperLeg", &Joint::humanBone);
    if (left == rig.end() || right == rig.end()) {
        return std::nullopt;
    }
    const int gait = gaitAt(asset, true, 0).clip;
    const Clip* clip = gait != noClip ? &asset.clips[static_cast<std::size_t>(gait)] : nullptr;
    Vec2 across(0);
    for (std::size_t frame = 0; frame < (clip != nullptr ? clip->frames() : 1); ++frame) {
        const auto placeOf = [&](std::ptrdiff_t joint) {
            Vec3 place(0);
            while (joint != noJoint) {
                const auto index = static_cast<std::size_t>(joint);
                place = (clip != nullptr ? clip->pose(frame)[index] : rig[index].rest) * place;
                joint = rig[index].parent;
            }
            return place;
        };
        across += onGround(placeOf(left - rig.begin()) - placeOf(right - rig.begin()));
    }
    if (std::abs(across.x) >= std::abs(across.y)) {
        return across.x < 0 ? 2 : 0;
    }
    return across.y < 0 ? 1 : 3;
}

Quat turnToFront(int quarterTurns) {
    return turned(-pi / 2 * static_cast<float>(quarterTurns), Vec3(0, 1, 0));
}

/// Scales and then moves the mesh, the rig and all the clips. It turns only by quarter turns.
Asset transformedAsset(Asset asset, const Transform& move, float scale = 1) {
    // Rounded, so that a floor stays level however far from the origin it lies.
    const glm::mat3 rough = glm::mat3_cast(move.rotation);
    const glm::mat3 turn(glm::round(rough[0]), glm::round(rough[1]), glm::round(rough[2]));
    const auto movePoint = [&](Vec3& point) { point = move.translation + turn * (point * scale); };
    const auto moveJoint = [&](Transform& local, std::size_t joint) {
        local.translation *= scale;
        if (joint < asset.rig.size() && asset.rig[joint].parent == noJoint) {
            local = move * local;
        }
    };
    for (Vertex& vertex : asset.mesh.vertices) {
        movePoint(vertex.position);
        vertex.turnAxes(turn);
    }
    for (MorphTarget& morph : asset.morphs) {
        for (auto& [vertex, position, normal, tangent] : morph.offsets) {
            position = turn * position * scale;
            normal = turn * normal;
            tangent = turn * tangent;
        }
    }
    for (SpringJoint& spring : asset.springs) {
        spring.radius *= scale;
    }
    for (SpringCollider& collider : asset.springColliders) {
        movePoint(collider.from);
        movePoint(collider.to);
        collider.radius *= scale;
    }
    for (std::size_t joint = 0; joint < asset.rig.size(); ++joint) {
        moveJoint(asset.rig[joint].rest, joint);
    }
    for (Clip& clip : asset.clips) {
        for (std::size_t at = 0; at < clip.poses.size(); ++at) {
            moveJoint(clip.poses[at], at % clip.joints);
        }
        for (PatchTrack& track : clip.tracks) {
            std::ranges::for_each(track.positions, movePoint);
        }
    }
    return asset;
}

} // namespace

Misplacement misplacementOf(const Asset& avatar) {
    const Mesh mesh = posedMesh(avatar, gaitAt(avatar, false, 0));
    const BoundingBox whole = sliceBounds(mesh, -far, far);
    if (whole.isEmpty()) {
        return {};
    }
    const float ground = whole.low.y;
    const float height = whole.high.y - ground;
    const BoundingBox feet = sliceBounds(mesh, ground, ground + footTop * height);
    const BoundingBox shins =
        sliceBounds(mesh, ground + shinBottom * height, ground + shinTop * height);
    const Vec3 nearest =
        atHeight(glm::clamp(Vec2(0), onGround(feet.low), onGround(feet.high)), ground);
    return {glm::length(nearest) > originTolerance * height + tiny
                ? atHeight(onGround(feet.centre()), ground)
                : Vec3(0),
            quarterTurnsOfThighs(avatar).value_or(quarterTurnsOf(feet, shins, height))};
}

Diagnostics checkConventions(const Asset& avatar) {
    constexpr std::array axisNames{"+Z", "+X", "-Z", "-X"};
    const auto [feet, quarterTurns] = misplacementOf(avatar);
    Diagnostics warnings;
    if (feet != Vec3(0)) {
        warnings.push_back(warning(phrase(
            "its feet are at ({:.2f}, {:.2f}, {:.2f}), and an avatar's origin is on the ground "
            "between them; fix it in the editor, or move it in the file",
            feet.x, feet.y, feet.z)));
    }
    if (quarterTurns != 0) {
        warnings.push_back(warning(phrase(
            "its toes point to {}, and an avatar faces +Z; fix it in the editor, or turn it in the "
            "file",
            axisNames.at(static_cast<std::size_t>(quarterTurns)))));
    }
    return warnings;
}

Asset withConventions(Asset avatar) {
    const auto [feet, quarterTurns] = misplacementOf(avatar);
    const Quat turn = turnToFront(quarterTurns);
    return transformedAsset(std::move(avatar), {turn * -feet, turn});
}

Asset withFacing(Asset avatar) {
    const int quarterTurns = misplacementOf(avatar).quarterTurns;
    if (quarterTurns == 0) {
        return avatar;
    }
    return transformedAsset(std::move(avatar), {.rotation = turnToFront(quarterTurns)});
}

Asset applyBodyFix(Asset body, BodyFix fix) {
    switch (fix) {
    case BodyFix::ZUp:
        return transformedAsset(std::move(body), {.rotation = turned(-pi / 2, Vec3(1, 0, 0))});
    case BodyFix::Centre: {
        const BoundingBox bounds = boundingBoxOf(body.mesh);
        return transformedAsset(std::move(body),
                                {-atHeight(onGround(bounds.centre()), bounds.low.y)});
    }
    case BodyFix::Millimetres:
        return transformedAsset(std::move(body), {}, 0.001F);
    case BodyFix::Centimetres:
        return transformedAsset(std::move(body), {}, 0.01F);
    case BodyFix::Inches:
        return transformedAsset(std::move(body), {}, 0.0254F);
    case BodyFix::Feet:
        return transformedAsset(std::move(body), {}, 0.3048F);
    case BodyFix::Conventions:
        break;
    }
    return withConventions(std::move(body));
}

} // namespace populace
