#pragma once

#include "asset/material.h"

#include <span>

namespace populace {

/// The image at half the width and height, rounded up.
Image halved(const Image& image);

/// Halves the largest images until all have no more than `texels` together. Returns whether it
/// changed any.
bool shrinkImages(std::span<Image> images, std::size_t texels);

/// A magenta and grey checker that stands in for a file.
Image placeholderFor(std::string file);

/// For each image, a matt material that shows it, with holes where its alpha is under a half.
std::vector<Material> materialsFor(std::span<const Image> images);

} // namespace populace
