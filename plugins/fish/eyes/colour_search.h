#pragma once

#include "retina.h"

// Finds things in a retinal image by their colours. It never asks what a ray has met.

namespace populace::fish {

/// Neighbouring receptors that have one of the colours that are sought, up to an edge.
struct ColourPatch {
    Percept percept; ///< It lies at the patch's nearest part.
    std::vector<std::uint16_t> receptors;
    float width = 0;      ///< In metres.
    bool isWhole = false; ///< It does not reach the retina's edge, so its width is known.
};

/// The least difference between a colour and any of the search image's.
float mismatch(const SearchImage& sought, Colour colour);

/// A patch that is far wider than what is sought is background. So a thing is lost in front of
/// anything large of its own colour.
std::vector<ColourPatch> findPatches(const RetinalImage& image, std::size_t side,
                                     const SearchImage& sought, float tolerance);

} // namespace populace::fish
