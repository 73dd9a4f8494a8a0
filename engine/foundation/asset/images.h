#pragma once

#include "asset/mesh.h"

#include <span>

namespace populace {

/// An image no more than 1024 on a side, from `width` × `height` texels of four bytes. Those whose
/// alpha is under `cutoff`, from 0 to 1, become holes, and the rest become opaque.
Image fittedImage(std::span<const std::uint8_t> bytes, std::uint32_t width, std::uint32_t height,
                  float cutoff);

/// A magenta and grey checker that stands in for a file.
Image placeholderFor(std::string file);

} // namespace populace
