#include "asset/images.h"

#include <stb_image_resize.h>

namespace populace {
namespace {

constexpr std::uint32_t maxImageSide = 1024;

} // namespace

Image fittedImage(std::span<const std::uint8_t> bytes, std::uint32_t width, std::uint32_t height,
                  float cutoff) {
    const std::uint64_t longest = std::max({width, height, maxImageSide});
    const auto shrunk = [&](std::uint64_t side) {
        return std::max(static_cast<std::uint32_t>(side * maxImageSide / longest), 1U);
    };
    Image image{shrunk(width), shrunk(height)};
    std::vector<std::uint8_t> masked(bytes.begin(), bytes.end());
    for (std::size_t alpha = 3; alpha < masked.size(); alpha += 4) {
        masked[alpha] = static_cast<float>(masked[alpha]) < cutoff * 255 ? 0 : 255;
    }
    if (longest == maxImageSide) {
        image.bytes = std::move(masked);
        return image;
    }
    // stb weights colours by alpha, so the arbitrary colour of a hole does not stain its edge.
    image.bytes.resize(std::size_t{4} * image.width * image.height);
    stbir_resize_uint8_generic(masked.data(), static_cast<int>(width), static_cast<int>(height), 0,
                               image.bytes.data(), static_cast<int>(image.width),
                               static_cast<int>(image.height), 0, 4, 3, 0, STBIR_EDGE_CLAMP,
                               STBIR_FILTER_BOX, STBIR_COLORSPACE_LINEAR, nullptr);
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
