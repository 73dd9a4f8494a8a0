#pragma once

#include "schema/property.h"

namespace populace {

/// All that tells one stock body from another of its form. Each runs from 0 to 1.
struct Genes {
    float height = 0.5F;
    float build = 0.5F;
    float shoulders = 0.5F;
    float legs = 0.5F;
    float arms = 0.5F;
    float head = 0.5F;
    float face = 0.5F;
    float eyes = 0.5F;
    float eyeSpacing = 0.5F;
    float brows = 0.5F;
    float nose = 0.5F;
    float mouth = 0.5F;
    float ears = 0.5F;
    float hair = 0;
    float clothes = 0;
    float skinColour = 0.5F;
    float hairColour = 0.5F;
    float eyeColour = 0.5F;
    float topColour = 0.5F;
    float bottomColour = 0.5F;

    bool operator==(const Genes&) const = default;
    static const Schema& schema();
};

Genes randomGenes(Random random);
/// A mutation: every gene changes a little, and a few change a lot.
Genes mutated(const Genes& genes, Random random);
/// A child, with each gene from one parent or the other.
Genes crossover(const Genes& first, const Genes& second, Random random);

/// The item that a gene picks.
const auto& pickByGene(float gene, const auto& items) {
    return items[std::min(static_cast<std::size_t>(gene * static_cast<float>(items.size())),
                          items.size() - 1)];
}

/// Maps a gene to a factor within `reach` of 1.
constexpr float geneFactor(float gene, float reach) {
    return 1 + (2 * gene - 1) * reach;
}

/// The factor by which genes scale a body's drawn height.
constexpr float heightFactor(const Genes& genes) {
    return geneFactor(genes.height, 0.08F);
}

/// The factor by which genes lengthen a stock humanoid's legs, before it is scaled to its height.
constexpr float legFactor(const Genes& genes) {
    return geneFactor(genes.legs, 0.14F);
}

} // namespace populace
