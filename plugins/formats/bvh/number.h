#pragma once

#include <optional>
#include <string_view>

namespace populace::bvh {

/// Every length, angle and scale that is read stays below this.
constexpr float largestValue = 1e9F;

/// Reads a number with a decimal point or comma. What a program prints for a failed calculation,
/// such as `nan` or `-1.#IND`, and any number past `largestValue`, gives NaN. Other text gives
/// nothing.
std::optional<double> readNumber(std::string_view text);

} // namespace populace::bvh
