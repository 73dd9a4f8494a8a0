#include "bodies/imported/cloth_joints.h"

#include "asset/skin.h"
#include "retarget/joint_names.h"

#include <fmt/core.h>

namespace populace {
namespace {

constexpr std::size_t clothColumns = 8;
/// How far down the cloth a column's joints are. The last only marks its end.
constexpr std::array clothJointDepths{0.12F, 0.55F, 1.F};
constexpr float shortestCloth = 0.15F;

/// A vertex of a hanging part.
struct ClothVertex {
    std::uint32_t index = 0;
    Vec3 point{0};
    float depth = 0;  ///< From 0 where the cloth begins to hang, to 1 at its hem.
    float column = 0; ///< Its heading round the body, in columns.

    /// Falls from 1 at a column to 0 at its neighbours.
    float shareOf(std::size_t other) const {
        return std::max(
            1 - std::abs(std::remainder(column - static_cast<float>(other), float{clothColumns})),
            0.F);
    }
};

struct Cloth {
    std::string name;
    std::size_t anchor = 0; ///< The joint that it hangs from.
    float top = 0;
    float hem = 0;
    std::vector<ClothVertex> vertices;
};

Cloth clothOf(const RestShape& shape, const std::string& name,
              std::span<const std::uint32_t> vertices, std::size_t anchor) {
    const auto heightOf = [&](std::uint32_t vertex) { return shape.points[vertex].y; };
    const auto [lowest, highest] = std::ranges::minmax(vertices, {}, heightOf);
    const Vec3& centre = shape.places[anchor].translation;
    // What covers the skull stays on it.
    const float top = shape.own.bindings[anchor].bone == Head
                          ? std::min(heightOf(highest), centre.y + 0.06F)
                          : heightOf(highest);
    Cloth cloth{name, anchor, top, heightOf(lowest)};
    for (const std::uint32_t vertex : vertices) {
        const Vec3& point = shape.points[vertex];
        cloth.vertices.push_back({vertex, point, (top - point.y) / std::max(top - cloth.hem, tiny),
                                  headingOf(onGround(point - centre)) * clothColumns / (2 * pi)});
    }
    return cloth;
}

/// Among the vertices that are nearest to a column at this depth.
Vec3 clothJointPosition(const Cloth& cloth, std::size_t column, float depth) {
    Vec2 sum(0);
    float total = 0;
    for (const ClothVertex& vertex : cloth.vertices) {
        const float weight = vertex.shareOf(column) / square(0.01F + square(vertex.depth - depth));
        sum += weight * onGround(vertex.point);
        total += weight;
    }
    return atHeight(sum / total, glm::mix(cloth.top, cloth.hem, depth));
}

/// Returns the first of its joints.
std::uint16_t addClothColumn(const Cloth& cloth, std::size_t column, Transform above,
                             NativeRig& own) {
    const std::size_t first = own.rig.size();
    for (std::size_t row = 0; row < clothJointDepths.size(); ++row) {
        const Transform place{clothJointPosition(cloth, column, clothJointDepths.at(row))};
        own.rig.push_back({fmt::format("{}{}_{}", clothJointPrefix(cloth.name), column, row),
                           static_cast<int>(row == 0 ? cloth.anchor : own.rig.size() - 1),
                           above.inverse() * place});
        const JointBinding parent = own.bindings[static_cast<std::size_t>(own.rig.back().parent)];
        own.bindings.push_back(
            {parent.bone, JointBinding::Mode::Fixed, parent.onBone * own.rig.back().rest});
        above = place;
    }
    return static_cast<std::uint16_t>(first);
}

void hangCloth(const Cloth& cloth, const Transform& anchorPlace, NativeRig& own,
               std::vector<Influences>& skin) {
    std::map<std::size_t, std::uint16_t> firstJoints; // By column.
    for (std::size_t column = 0; column < clothColumns; ++column) {
        if (std::ranges::any_of(cloth.vertices, [&](const ClothVertex& vertex) {
                return vertex.depth > 0.5F && vertex.shareOf(column) > 0.4F;
            })) {
            firstJoints[column] = addClothColumn(cloth, column, anchorPlace, own);
        }
    }
    const auto anchor = static_cast<std::uint16_t>(cloth.anchor);
    for (const ClothVertex& vertex : cloth.vertices) {
        const float free = glm::smoothstep(0.05F, 0.3F, vertex.depth);
        const float lower = glm::smoothstep(0.4F, 0.75F, vertex.depth);
        std::vector<JointWeight> weights{{anchor, 1 - free}};
        for (const auto& [column, joint] : firstJoints) {
            const float share = free * vertex.shareOf(column);
            weights.push_back({joint, share * (1 - lower)});
            weights.push_back({static_cast<std::uint16_t>(joint + 1), share * lower});
        }
        skin[vertex.index] = strongestInfluences(weights, anchor);
    }
}

} // namespace

std::string clothJointPrefix(const std::string& part) {
    return part + "_swing_";
}

void addClothJoints(const Asset& asset, std::span<const SpringSettings> settings, NativeRig& own,
                    std::vector<Influences>& skin) {
    const RestShape shape(asset, own, skin);
    for (const auto& [name, vertices] : verticesByPart(asset)) {
        const auto setting = std::ranges::find(settings, name, &SpringSettings::joint);
        const bool swings =
            setting != settings.end()
                ? setting->swings
                : asset.springs.empty() &&
                      nameContains({name}, {"cape", "cloak", "skirt", "hair", "ponytail", "braid"});
        const std::optional<std::size_t> anchor = shape.soleJointOf(vertices);
        if (!swings || !anchor || !shape.isHuman() || own.rig.size() > maxJoints) {
            continue;
        }
        if (const Cloth cloth = clothOf(shape, name, vertices, *anchor);
            cloth.top - cloth.hem > shortestCloth) {
            hangCloth(cloth, shape.places[*anchor], own, skin);
        }
    }
}

} // namespace populace
