#include "bodies/genes.h"

#include "schema/describe.h"

#include <bit>

namespace populace {
namespace {

using Strand = std::array<float, sizeof(Genes) / sizeof(float)>;

Genes eachFrom(const auto& geneAt) {
    Strand strand;
    for (std::size_t i = 0; i < strand.size(); ++i) {
        strand[i] = geneAt(i);
    }
    return std::bit_cast<Genes>(strand);
}

template <auto Member>
Property gene(const char* key, const char* label, const char* help) {
    Property property = row<Member>({.key = key, .label = label, .limits = {0, 1}, .help = help});
    property.fallback = Range{0, 1}; // Which is what `drawnGenes` does.
    return property;
}

} // namespace

const Schema& Genes::schema() {
    // clang-format off
    static const Schema rows = {
        gene<&Genes::height>("height", "Height",
            "How tall it looks: up to 8% less or more than its body's height."),
        gene<&Genes::build>("build", "Build", "From slight to stout."),
        gene<&Genes::shoulders>("shoulders", "Shoulders", "From a narrow chest to a broad one."),
        gene<&Genes::legs>("legs", "Legs", "Their length. For a fish, that of its body."),
        gene<&Genes::arms>("arms", "Arms", "The length of its arms, tail, wings or fins."),
        gene<&Genes::head>("head", "Head", "Its size."),
        gene<&Genes::face>("face", "Face", "From long to round."),
        gene<&Genes::eyes>("eyes", "Eyes", "Their size."),
        gene<&Genes::eyeSpacing>("eye_spacing", "Eye spacing", "From close-set to wide apart."),
        gene<&Genes::brows>("brows", "Brows", "From fine to bushy."),
        gene<&Genes::nose>("nose", "Nose", "The size of its nose, muzzle or beak."),
        gene<&Genes::mouth>("mouth", "Mouth", "Its width."),
        gene<&Genes::ears>("ears", "Ears", "The size of its ears, crest or back fin."),
        gene<&Genes::hair>("hair", "Hair", "Picks its hair or hat, or the kind of its ears, crest or tail."),
        gene<&Genes::clothes>("clothes", "Clothes", "Picks its clothes or its markings."),
        gene<&Genes::skinColour>("skin_colour", "Skin colour", "Of its skin, muzzle or beak, from light to dark."),
        gene<&Genes::hairColour>("hair_colour", "Hair colour", "Of its hair, ears, crest or fins."),
        gene<&Genes::eyeColour>("eye_colour", "Eye colour", "From brown through green to blue."),
        gene<&Genes::topColour>("top_colour", "Top colour", "Of its shirt, coat, feathers or scales."),
        gene<&Genes::bottomColour>("bottom_colour", "Bottom colour", "Of its trousers or its markings."),
    };
    // clang-format on
    return rows;
}

Genes drawnGenes(Random random) {
    return eachFrom([&](std::size_t i) { return random[i].unit(); });
}

Genes mutated(const Genes& genes, Random random) {
    return eachFrom([&](std::size_t i) {
        const float reach = random[i]["far"].unit() < 0.15F ? 0.4F : 0.06F;
        return std::clamp(std::bit_cast<Strand>(genes)[i] + random[i].between(-reach, reach), 0.F,
                          1.F);
    });
}

Genes crossed(const Genes& first, const Genes& second, Random random) {
    return eachFrom([&](std::size_t i) {
        return std::bit_cast<Strand>(random[i].unit() < 0.5F ? first : second)[i];
    });
}

} // namespace populace
