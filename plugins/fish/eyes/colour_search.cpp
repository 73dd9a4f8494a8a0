#include "colour_search.h"

#include "asset/bounding_box.h"

namespace populace::fish {
namespace {

/// A patch may be this many times as wide as what is sought, since a few may overlap.
constexpr float widestPatch = 5;

/// A patch whose directions spread further than this fills the view, however near it is.
constexpr float widestSpread = 1.9F;

/// The receptors that are joined to the first, diagonally too, and are not yet `taken`. A patch
/// also goes on wherever the image has no edge, or else a wall that fades with distance would leave
/// a small patch where it is nearest.
std::vector<std::uint16_t> growPatch(const RetinalImage& image, std::size_t side, std::size_t first,
                                     Colour sought, float tolerance, std::vector<bool>& taken) {
    std::vector<std::uint16_t> found{static_cast<std::uint16_t>(first)};
    taken[first] = true;
    for (std::size_t next = 0; next < found.size(); ++next) {
        const std::size_t row = found[next] / side;
        const std::size_t column = found[next] % side;
        const Colour own = image.samples[found[next]].colour;
        for (std::size_t y = row - (row > 0 ? 1 : 0); y < std::min(row + 2, side); ++y) {
            for (std::size_t x = column - (column > 0 ? 1 : 0); x < std::min(column + 2, side);
                 ++x) {
                const std::size_t other = y * side + x;
                const Colour theirs = image.samples[other].colour;
                if (!taken[other] && (colourDifference(theirs, sought) <= tolerance ||
                                      colourDifference(theirs, own) <= tolerance / 2)) {
                    taken[other] = true;
                    found.push_back(static_cast<std::uint16_t>(other));
                }
            }
        }
    }
    return found;
}

ColourPatch measurePatch(const RetinalImage& image, const SearchImage& sought, Colour colour,
                         std::vector<std::uint16_t> receptors) {
    const auto distanceOf = [&](std::size_t receptor) { return image.samples[receptor].distance; };
    const Vec3 nearest = image.pointOf(std::ranges::min(receptors, {}, distanceOf));
    BoundingBox spread;
    BoundingBox front;
    float distance = 0;
    for (const std::size_t receptor : receptors) {
        spread.add(image.directions[receptor]);
        distance += distanceOf(receptor) / static_cast<float>(receptors.size());
        if (const Vec3 point = image.pointOf(receptor);
            lengthSquared(point - nearest) <= square(sought.size)) {
            front.add(point);
        }
    }
    const float width = glm::length(spread.size()) * distance;
    const bool isBackground =
        width > widestPatch * sought.size || glm::length(spread.size()) > widestSpread;
    return {{sought.interest, front.centre(), isBackground, colour}, std::move(receptors), width};
}

} // namespace

float mismatch(const SearchImage& sought, Colour colour) {
    float least = 1;
    for (const Colour own : sought.colours) {
        least = std::min(least, colourDifference(own, colour));
    }
    return least;
}

std::vector<ColourPatch> findPatches(const RetinalImage& image, std::size_t side,
                                     const SearchImage& sought, float tolerance) {
    const auto isOnEdge = [side](std::size_t receptor) {
        return (receptor / side + 1) % side < 2 || (receptor + 1) % side < 2;
    };
    std::vector<ColourPatch> patches;
    std::vector<bool> taken(image.samples.size());
    for (const Colour colour : sought.colours) {
        for (std::size_t receptor = 0; receptor < taken.size(); ++receptor) {
            if (colourDifference(image.samples[receptor].colour, colour) <= tolerance &&
                !taken[receptor]) {
                ColourPatch& patch = patches.emplace_back(
                    measurePatch(image, sought, colour,
                                 growPatch(image, side, receptor, colour, tolerance, taken)));
                patch.isWhole = std::ranges::none_of(patch.receptors, isOnEdge);
            }
        }
    }
    return patches;
}

} // namespace populace::fish
