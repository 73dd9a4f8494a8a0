#include "bodies/imported/held_parts.h"

#include "asset/bounding_box.h"
#include "core/text.h"

#include <cctype>
#include <set>
#include <sstream>

namespace populace {
namespace {

struct HeldPart {
    std::string name;
    std::int16_t material = noMaterial;
    std::vector<std::string> words;
};

using HeldParts = std::vector<HeldPart>;

/// The runs of three letters or more in a name, in lower case.
std::vector<std::string> wordsInName(const std::string& name) {
    std::string letters = lowerCase(name);
    std::ranges::replace_if(letters, [](unsigned char it) { return std::isalpha(it) == 0; }, ' ');
    std::vector<std::string> words;
    std::istringstream stream(letters);
    for (std::string word; stream >> word;) {
        if (word.size() > 2) {
            words.push_back(word);
        }
    }
    return words;
}

/// A held thing reaches the grip, as a blade with a separate hilt does not. On the hand's own joint
/// it must also be larger than a glove.
bool isGripped(const RestShape& shape, std::span<const std::uint32_t> vertices, std::size_t joint) {
    BoundingBox bounds;
    for (const std::uint32_t vertex : vertices) {
        bounds.add(shape.points[vertex]);
    }
    const float size = glm::length(bounds.size());
    const bool onHand = joint == jointOfBone(shape.own, shape.own.bindings[joint].bone);
    const Vec3& grip = shape.places[joint].translation;
    return glm::distance(grip, glm::clamp(grip, bounds.low, bounds.high)) <
               (onHand ? 0.15F : 0.02F + 0.07F * size) &&
           (!onHand || size > 0.35F);
}

/// Some exporters make a part of each material of one object, and name them all alike.
bool isOneObject(const HeldParts& parts) {
    std::set<std::int16_t> materials;
    return std::ranges::all_of(parts, [&](const HeldPart& part) {
        return materials.insert(part.material).second && !part.words.empty() &&
               part.words.front() == parts.front().words.front();
    });
}

/// By the joint that holds them. The rigid parts of a robot's hand are the hand itself.
std::map<std::size_t, HeldParts> partsInHands(const RestShape& shape) {
    std::map<std::size_t, HeldParts> held;
    std::set<Bone> skinnedBones;
    for (const auto& [name, vertices] : verticesByPart(shape.asset)) {
        const std::optional<std::size_t> joint = shape.soleJointOf(vertices);
        if (!joint) {
            for (const std::uint32_t vertex : vertices) {
                skinnedBones.insert(shape.own.bindings[shape.jointOf(vertex)].bone);
            }
        } else if (const JointBinding& binding = shape.own.bindings[*joint];
                   (binding.bone == LeftHand || binding.bone == RightHand) &&
                   binding.role != JointBinding::Role::Detail &&
                   isGripped(shape, vertices, *joint)) {
            held[*joint].push_back(
                {name, shape.asset.mesh.vertices[vertices.front()].material, wordsInName(name)});
        }
    }
    std::erase_if(held, [&](const auto& entry) {
        return entry.second.size() < 2 || isOneObject(entry.second) ||
               !skinnedBones.contains(shape.own.bindings[entry.first].bone);
    });
    return held;
}

} // namespace

std::vector<PartChance> findHeldParts(const RestShape& shape) {
    if (!shape.isHuman()) {
        return {};
    }
    const std::map<std::size_t, HeldParts> held = partsInHands(shape);
    std::vector<PartChance> chances;
    for (const auto& [joint, parts] : held) {
        // A hand that can hold something else does not repeat the other: a shield goes with a
        // sword.
        std::set<std::string> elsewhere;
        for (const auto& [other, others] : held) {
            for (const HeldPart& part :
                 std::span(others).first(other == joint ? 0 : others.size())) {
                elsewhere.insert(part.words.begin(), part.words.end());
            }
        }
        const auto repeats = [&](const HeldPart& part) {
            return std::ranges::any_of(
                part.words, [&](const std::string& it) { return elsewhere.contains(it); });
        };
        const bool allRepeat = std::ranges::all_of(parts, repeats);
        for (const HeldPart& part : parts) {
            chances.push_back(
                {part.name, allRepeat || !repeats(part) ? 1.F : 0.F, shape.own.rig[joint].name});
        }
    }
    return chances;
}

} // namespace populace
