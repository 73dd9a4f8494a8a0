#pragma once

#include "core/colour.h"
#include "core/maths.h"
#include "schema/property.h"

#include <span>

// The entries of the lists from which each inhabitant draws its looks. Each member is documented by
// its schema row's help.

namespace populace {

struct CharacterChoice {
    std::string character;
    float weight = 1;

    auto operator<=>(const CharacterChoice&) const = default;
    static const Schema& schema();
};

struct MaterialColour {
    std::string material;
    std::string part;
    std::vector<Colour> palette;
    bool blend = false;
    bool tint = false;
    std::string group;

    auto operator<=>(const MaterialColour&) const = default;
    static const Schema& schema();
};

struct PartChance {
    std::string part;
    float chance = 1;
    std::string group;

    auto operator<=>(const PartChance&) const = default;
    static const Schema& schema();
};

/// Stands for a joint on top of any figure's head.
inline const std::string crownJoint = "crown";

struct Accessory {
    std::string model;
    std::string joint = crownJoint;
    float chance = 1;
    std::string group;
    Vec3 position{0};
    Vec3 rotation{0};
    float scale = 1;
    std::vector<Colour> palette;

    bool operator==(const Accessory&) const = default;
    std::partial_ordering operator<=>(const Accessory& other) const;
    static const Schema& schema();
};

/// The index of the weight that a number from 0 to 1 falls on, when each has its share of `total`.
/// None if it falls beyond them all.
std::optional<std::size_t> pickByWeight(std::span<const float> weights, float total, float unit);

/// Null if no choice has any weight.
const CharacterChoice* drawCharacter(std::span<const CharacterChoice> choices, Random random);

/// One of a palette's colours or, with `blend`, any on the gradient through them. It must have one.
Colour drawColour(std::span<const Colour> palette, bool blend, Random random);

/// Whether a species, agent or tweak names one character and no list. It then drops the list that
/// it would inherit.
bool namesOneCharacter(const Record& traits);

} // namespace populace
