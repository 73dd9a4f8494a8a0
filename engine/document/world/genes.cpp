#include "world/genes.h"

#include "core/language.h"
#include "schema/describe.h"

#include <bit>

namespace populace {
namespace {

using GeneArray = std::array<float, sizeof(Genes) / sizeof(float)>;

Genes makeGenes(const auto& geneAt) {
    GeneArray values;
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = geneAt(i);
    }
    return std::bit_cast<Genes>(values);
}

template <auto Member>
Property gene(const char* key, const std::string& label, const std::string& help) {
    Property property = row<Member>({.key = key, .label = label, .limits = {0, 1}, .help = help});
    property.defaultValue = Range{0, 1}; // As `randomGenes` does.
    return property;
}

} // namespace

const Schema& Genes::schema() {
    // clang-format off
    static const Schema rows = {
        gene<&Genes::height>("height", say("Height"),
            say("Visual height: up to 8% less or more than the body's height.")),
        gene<&Genes::build>("build", say("Build"), say("Body build, from slim to stout.")),
        gene<&Genes::shoulders>("shoulders", say("Shoulders"),
            say("Chest width, from narrow to broad.")),
        gene<&Genes::legs>("legs", say("Legs"), say("Leg length. For a fish, body length.")),
        gene<&Genes::arms>("arms", say("Arms"),
            say("The length of its arms, tail, wings or fins.")),
        gene<&Genes::head>("head", say("Head"), say("Head size.")),
        gene<&Genes::face>("face", say("Face"), say("Face shape, from long to round.")),
        gene<&Genes::eyes>("eyes", say("Eyes"), say("Eye size.")),
        gene<&Genes::eyeSpacing>("eye_spacing", say("Eye spacing"),
            say("From close-set to wide apart.")),
        gene<&Genes::brows>("brows", say("Brows"), say("Eyebrow thickness, from fine to bushy.")),
        gene<&Genes::nose>("nose", say("Nose"), say("The size of its nose, muzzle or beak.")),
        gene<&Genes::mouth>("mouth", say("Mouth"), say("Mouth width.")),
        gene<&Genes::ears>("ears", say("Ears"), say("The size of its ears, crest or back fin.")),
        gene<&Genes::hair>("hair", say("Hair"),
            say("Picks its hair or hat, or the kind of its ears, crest or tail.")),
        gene<&Genes::clothes>("clothes", say("Clothes"), say("Picks its clothes or its markings.")),
        gene<&Genes::skinColour>("skin_colour", say("Skin colour"),
            say("The colour of the skin, muzzle or beak, from light to dark.")),
        gene<&Genes::hairColour>("hair_colour", say("Hair colour"),
            say("The colour of the hair, ears, crest or fins.")),
        gene<&Genes::eyeColour>("eye_colour", say("Eye colour"),
            say("From brown through green to blue.")),
        gene<&Genes::topColour>("top_colour", say("Top colour"),
            say("The colour of the shirt, coat, feathers or scales.")),
        gene<&Genes::bottomColour>("bottom_colour", say("Bottom colour"),
            say("The colour of the trousers or markings.")),
    };
    // clang-format on
    return rows;
}

Genes randomGenes(Random random) {
    return makeGenes([&](std::size_t i) { return random[i].unit(); });
}

Genes mutated(const Genes& genes, Random random) {
    return makeGenes([&](std::size_t i) {
        const float reach = random[i]["far"].unit() < 0.15F ? 0.4F : 0.06F;
        return std::clamp(std::bit_cast<GeneArray>(genes)[i] + random[i].between(-reach, reach),
                          0.F, 1.F);
    });
}

Genes crossover(const Genes& first, const Genes& second, Random random) {
    return makeGenes([&](std::size_t i) {
        return std::bit_cast<GeneArray>(random[i].unit() < 0.5F ? first : second)[i];
    });
}

} // namespace populace
