#include "asset/images.h"

#include <glm/vec4.hpp>

namespace populace {
namespace {

constexpr std::uint32_t maxImageSide = 1024;

/// The range of source texels, along one axis, that are averaged into one result texel.
std::pair<std::size_t, std::size_t> sourceTexelRange(std::size_t texel, std::size_t from,
                                                     std::size_t to) {
    return {texel * from / to, (texel + 1) * from / to};
}

} // namespace

Image fittedImage(std::span<const std::uint8_t> bytes, std::uint32_t width, std::uint32_t height,
                  float cutoff) {
    const std::uint64_t longest = std::max({width, height, maxImageSide});
    const auto shrunk = [&](std::uint64_t side) {
        return std::max(static_cast<std::uint32_t>(side * maxImageSide / longest), 1U);
    };
    Image image{shrunk(width), shrunk(height)};
    image.bytes.reserve(std::size_t{4} * image.width * image.height);
    for (std::size_t y = 0; y < image.height; ++y) {
        const auto [top, bottom] = sourceTexelRange(y, height, image.height);
        for (std::size_t x = 0; x < image.width; ++x) {
            const auto [left, right] = sourceTexelRange(x, width, image.width);
            glm::dvec4 solid(0);
            glm::dvec4 holes(0);
            for (std::size_t row = top; row < bottom; ++row) {
                for (std::size_t column = left; column < right; ++column) {
                    const auto texel = bytes.subspan(4 * (row * width + column), 4);
                    (static_cast<float>(texel[3]) < cutoff * 255 ? holes : solid) +=
                        glm::dvec4(texel[0], texel[1], texel[2], 1);
                }
            }
            // A hole's colour is arbitrary, and would stain the edge beside it.
            glm::dvec4 mean = solid.w > 0 ? solid / solid.w : holes / holes.w;
            mean.w = 255 * solid.w / (solid.w + holes.w);
            for (int channel = 0; channel < 4; ++channel) {
                image.bytes.push_back(static_cast<std::uint8_t>(std::lround(mean[channel])));
            }
        }
    }
    return image;
}

Image placeholderFor(std::string file) {
    constexpr std::uint32_t side = 32;
    constexpr std::uint32_t check = 4;
    Image image{side, side, {}, std::move(file)};
    for (std::uint32_t y = 0; y < side; ++y) {
        for (std::uint32_t x = 0; x < side; ++x) {
            const Colour colour = rgb((x / check + y / check) % 2 == 0 ? 0xff00ff : 0x808080);
            image.bytes.insert(image.bytes.end(), {colour.red, colour.green, colour.blue, 255});
        }
    }
    return image;
}

} // namespace populace
