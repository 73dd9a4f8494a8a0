#include "retarget/creature.h"

#include "asset/bounding_box.h"
#include "asset/gestures.h"

#include "asset/shapes.h"
#include "core/language.h"
#include "retarget/anatomy.h"
#include "retarget/joint_names.h"

#include <bitset>

namespace populace {
namespace {

bool isWing(const Joint& joint) {
    return nameContains(joint, {"wing"}) && !nameContains(joint, {"swing"});
}

/// Whether a level cut through a mesh that faces +Z meets, on each side, two things well apart.
bool cutsFourLegs(const Mesh& mesh, const BoundingBox& bounds, float height) {
    constexpr std::size_t slices = 32;
    constexpr std::size_t narrowestGap = 3;
    std::array<std::bitset<slices>, 2> sides;
    const Vec3 size = glm::max(bounds.size(), tiny);
    for (const Triangle& corners : mesh.triangles) {
        BoundingBox cut;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec3 from = (mesh.vertices[corners.at(i)].position - bounds.low) / size;
            const Vec3 to = (mesh.vertices[corners.at((i + 1) % 3)].position - bounds.low) / size;
            if ((from.y < height) != (to.y < height)) {
                cut.add(glm::mix(from, to, (height - from.y) / (to.y - from.y)));
            }
        }
        if (cut.isEmpty()) {
            continue;
        }
        const auto sliceAt = [](float z) {
            return static_cast<std::size_t>(std::clamp(z, 0.F, 0.999F) * slices);
        };
        for (std::size_t slice = sliceAt(cut.low.z); slice <= sliceAt(cut.high.z); ++slice) {
            sides.at(cut.centre().x < 0.5F ? 0 : 1).set(slice);
        }
    }
    return std::ranges::all_of(sides, [](const std::bitset<slices>& side) {
        const std::string marks = side.to_string();
        return marks.find(std::string(narrowestGap, '0'), marks.find('1')) < marks.rfind('1');
    });
}

std::optional<Form> creatureFormOf(const Asset& asset) {
    const auto hasJoint = [&](std::string_view word) {
        return std::ranges::any_of(asset.rig, [&](const Joint& joint) {
            return nameContains(joint, {word}) && !nameContains(joint, {"finger"});
        });
    };
    const auto hasGait = [&](GaitKind kind) {
        return std::ranges::any_of(asset.clips,
                                   [&](const Clip& clip) { return gaitKindOf(clip.name) == kind; });
    };
    const Mesh mesh = placedAt(asset.mesh, {}, -headingOf(onGround(facingOf(asset))));
    const BoundingBox bounds = boundingBoxOf(mesh);
    const Vec3 size = bounds.size();
    const bool winged = std::ranges::any_of(asset.rig, isWing) || hasGait(GaitKind::Fly) ||
                        size.x > 1.3F * std::max(size.z, 2 * size.y);
    const bool finned = hasJoint("fin") || hasGait(GaitKind::Swim);
    const bool hasLegs =
        hasGait(GaitKind::Walk) || hasGait(GaitKind::Run) || hasJoint("leg") || hasJoint("foot");
    const auto cutsLegs = [&](float height) { return cutsFourLegs(mesh, bounds, height); };
    if ((hasLegs || !(winged || finned)) && size.z > std::max(size.x, 0.5F * size.y) &&
        std::ranges::any_of(std::array{0.08F, 0.16F, 0.28F}, cutsLegs)) {
        return Form::Quadruped;
    }
    if (size.y > std::max(size.x, size.z)) {
        return std::nullopt;
    }
    if (finned && !hasLegs) {
        return Form::Fish;
    }
    if (winged) {
        return Form::Bird;
    }
    return !hasLegs && hasJoint("tail") && size.z > 2 * size.x && size.z > 1.5F * size.y
               ? std::optional(Form::Fish)
               : std::nullopt;
}

} // namespace

std::optional<Form> recogniseForm(const Asset& asset) {
    if (asset.skin.empty()) {
        return std::nullopt;
    }
    const Result<HumanShape> shape = findAnatomy(asset);
    if (!shape) {
        return creatureFormOf(asset);
    }
    // Some pairs of a beast's limbs and ears lie as a person's limbs do, but not along Y. Nor do
    // those of a person from a file with Z up, who is flatter than any beast.
    const Vec3 size = boundingBoxOf(asset.mesh).size();
    const bool mayBeBeast = (shape->up.y < 0.7F && size.y > 0.4F * std::max(size.x, size.z)) ||
                            isWing(asset.rig[*shape->landmarks[LeftUpperArm].joint]);
    const std::optional<Form> creature = mayBeBeast ? creatureFormOf(asset) : std::nullopt;
    return creature == Form::Quadruped || creature == Form::Bird ? creature : Form::Humanoid;
}

Status checkNotCreature(const Asset& asset) {
    if (recogniseForm(asset).value_or(Form::Humanoid) != Form::Humanoid) {
        return error(say("this model is an animal, and clips pass only between human figures; "
                         "import it, and it plays its own"));
    }
    return Done{};
}

Vec3 facingOf(const Asset& creature) {
    const Pose rest = toModelSpace(creature.rig, restPose(creature.rig));
    const BoundingBox bounds = boundingBoxOf(creature.mesh);
    for (const auto& [word, sign] : {std::pair("head", 1.F), std::pair("tail", -1.F)}) {
        Vec2 sum(0);
        for (std::size_t joint = 0; joint < rest.size(); ++joint) {
            if (nameContains(creature.rig[joint], {word})) {
                sum += sign * onGround(rest[joint].translation - bounds.centre());
            }
        }
        if (glm::length(sum) > 0.05F * glm::length(bounds.size())) {
            return nearestAxis(atHeight(sum, 0));
        }
    }
    // A head is the bulkiest thing high up. A raised tail has less surface.
    Vec2 sum(0);
    float area = tiny;
    for (const Triangle& corners : creature.mesh.triangles) {
        const auto at = [&](std::size_t i) {
            return creature.mesh.vertices[corners.at(i)].position;
        };
        if (at(0).y > bounds.high.y - 0.25F * bounds.size().y) {
            const float own = glm::length(glm::cross(at(1) - at(0), at(2) - at(0)));
            sum += own * onGround(at(0) - bounds.centre());
            area += own;
        }
    }
    return glm::length(sum / area) > 0.15F * glm::length(onGround(bounds.size()))
               ? nearestAxis(atHeight(sum, 0))
               : toFront;
}

} // namespace populace
