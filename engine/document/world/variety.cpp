#include "world/variety.h"

#include "core/language.h"
#include "schema/describe.h"
#include "world/entities.h"

#include <numeric>
#include <tuple>

namespace populace {

// clang-format off

namespace {

template <auto Member>
Property chanceRow(const std::string& help) {
    return row<Member>({.key = "chance", .label = say("Chance"), .limits = {0, 1}, .help = help});
}

template <auto Member>
Property exclusiveGroupRow() {
    return row<Member>({.key = "group", .label = say("Group"),
        .help = say("Any name. Of the parts and accessories in one group, each inhabitant has at "
                    "most one. Chances that add up to more than 1 count as weights.")});
}

} // namespace

const Schema& CharacterChoice::schema() {
    static const Schema rows = {
        row<&CharacterChoice::character>({.key = "character", .label = say("Character"),
            .help = say("An imported body. With none, this choice is the stock body."),
            .refersTo = {"characters", "models"}}),
        row<&CharacterChoice::weight>({.key = "weight", .label = say("Weight"), .limits = {0, 1000},
            .help = say("How often it is drawn, compared with the others.")}),
    };
    return rows;
}

const Schema& MaterialColour::schema() {
    static const Schema rows = {
        row<&MaterialColour::material>({.key = "material", .label = say("Material"),
            .help = say("One of the character's materials, or a stock body's skin, hair, top or "
                        "bottom. With no material and no part, it is the main clothing or coat.")}),
        row<&MaterialColour::part>({.key = "part", .label = say("Part"),
            .help = say("Colours only this part of the character.")}),
        row<&MaterialColour::palette>({.key = "palette", .label = say("Palette"),
            .help = say("Each inhabitant draws one of these colours.")}),
        row<&MaterialColour::blend>({.key = "blend", .label = say("Blend colours"),
            .help = say("Draws any colour on the gradient through the palette, so that two colours "
                        "are the ends of a range.")}),
        row<&MaterialColour::tint>({.key = "tint", .label = say("Tint"),
            .help = say("Multiplies the material's own colours, as suits skin. Otherwise it "
                        "replaces them, and a texture keeps only its light and shade.")}),
        row<&MaterialColour::group>({.key = "group", .label = say("Group"),
            .help = say("Any name. The entries of one group draw together, so that a face and "
                        "hands match.")}),
    };
    return rows;
}

const Schema& PartChance::schema() {
    static const Schema rows = {
        row<&PartChance::part>({.key = "part", .label = say("Part"),
            .help = say("One of the character's parts, or a stock body's hair.")}),
        chanceRow<&PartChance::chance>(say("The share of inhabitants who have it. 0 hides it.")),
        exclusiveGroupRow<&PartChance::group>(),
    };
    return rows;
}

const Schema& Accessory::schema() {
    static const Schema rows = {
        row<&Accessory::model>({.key = "model", .label = say("Model"),
            .help = say("An imported model. The editor's Library has hats and bags that are ready made."), .refersTo = {"models"}}),
        row<&Accessory::joint>({.key = "joint", .label = say("Joint"),
            .help = say("What it moves with: the crown of the head, a humanoid bone such as "
                        "rightHand, or one of the body's own joints.")}),
        chanceRow<&Accessory::chance>(say("The share of inhabitants who have it. 0 hides it.")),
        exclusiveGroupRow<&Accessory::group>(),
        row<&Accessory::position>({.key = "position", .label = say("Position"), .unit = "m",
            .limits = {-100, 100},
            .help = say("From the joint: to the left, up and ahead, for a figure 1.72 m tall in a "
                        "T-pose.")}),
        row<&Accessory::rotation>({.key = "rotation", .label = say("Rotation"), .unit = "°",
            .limits = {-360, 360}, .help = say("About X, then Y, then Z.")}),
        row<&Accessory::scale>({.key = "scale", .label = say("Scale"), .limits = {0.001, 1000},
            .help = say("Multiplies its size. It also grows and shrinks with its wearer.")}),
        row<&Accessory::palette>({.key = "palette", .label = say("Palette"),
            .help = say("Each inhabitant draws one of these colours for the model's main "
                        "material.")}),
    };
    return rows;
}

// clang-format on

std::partial_ordering Accessory::operator<=>(const Accessory& other) const {
    const auto keyOf = [](const Accessory& it) {
        return std::tie(it.model, it.joint, it.chance, it.group, it.position.x, it.position.y,
                        it.position.z, it.rotation.x, it.rotation.y, it.rotation.z, it.scale,
                        it.palette);
    };
    return keyOf(*this) <=> keyOf(other);
}

std::optional<std::size_t> pickByWeight(std::span<const float> weights, float total, float unit) {
    float sum = 0;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        sum += weights[index];
        if (weights[index] > 0 && unit < sum / total) {
            return index;
        }
    }
    return std::nullopt;
}

const CharacterChoice* drawCharacter(std::span<const CharacterChoice> choices, Random random) {
    std::vector<float> weights(choices.size());
    std::ranges::transform(choices, weights.begin(), &CharacterChoice::weight);
    const auto index =
        pickByWeight(weights, std::accumulate(weights.begin(), weights.end(), 0.F), random.unit());
    return index ? &choices[*index] : nullptr;
}

Colour drawColour(std::span<const Colour> palette, bool blend, Random random) {
    if (!blend || palette.size() == 1) {
        return pickByGene(random.unit(), palette);
    }
    const float along = random.unit() * static_cast<float>(palette.size() - 1);
    const std::size_t before = std::min(static_cast<std::size_t>(along), palette.size() - 2);
    return mix(palette[before], palette[before + 1], along - static_cast<float>(before));
}

bool namesOneCharacter(const Record& traits) {
    const Value* looks = traits.find(keyOf<&Traits::looks, Species>());
    return looks != nullptr &&
           std::get<Record>(*looks).find(keyOf<&Looks::character>()) != nullptr &&
           std::get<Record>(*looks).find(keyOf<&Looks::characters>()) == nullptr;
}

} // namespace populace
