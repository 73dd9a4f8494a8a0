#include "asset/images.h"

#include "core/colour.h"

#include <stb_image_resize.h>

namespace populace {
namespace {

std::size_t texelCount(const Image& image) {
    return std::size_t{image.width} * image.height;
}

bool hasHoles(const Image& image) {
    for (std::size_t alpha = 3; alpha < image.bytes.size(); alpha += 4) {
        if (image.bytes[alpha] < 128) {
            return true;
        }
    }
    return false;
}

} // namespace

Image halved(const Image& image) {
    Image half{(image.width + 1) / 2, (image.height + 1) / 2, {}, image.missing};
    half.bytes.resize(4 * texelCount(half));
    // stb weights colours by alpha, so the arbitrary colour of a hole does not stain its edge.
    stbir_resize_uint8_generic(
        image.bytes.data(), static_cast<int>(image.width), static_cast<int>(image.height), 0,
        half.bytes.data(), static_cast<int>(half.width), static_cast<int>(half.height), 0, 4, 3, 0,
        STBIR_EDGE_CLAMP, STBIR_FILTER_BOX, STBIR_COLORSPACE_LINEAR, nullptr);
    return half;
}

bool shrinkImages(std::span<Image> images, std::size_t texels) {
    std::size_t total = 0;
    for (const Image& image : images) {
        total += texelCount(image);
    }
    bool changed = false;
    for (; total > std::max(texels, images.size()); changed = true) {
        Image& largest = *std::ranges::max_element(images, {}, texelCount);
        total -= texelCount(largest);
        largest = halved(largest);
        total += texelCount(largest);
    }
    return changed;
}

std::vector<Material> materialsFor(std::span<const Image> images) {
    std::vector<Material> materials(images.size());
    for (std::size_t i = 0; i < images.size(); ++i) {
        materials[i].alphaMode = hasHoles(images[i]) ? AlphaMode::Mask : AlphaMode::Opaque;
        materials[i].maps[Material::BaseColour].image = static_cast<std::int16_t>(i);
    }
    return materials;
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
