#include "formats/vrml/geometry/textures.h"

#include "core/file.h"
#include "core/language.h"
#include "core/text.h"
#include "formats/vrml/import_limits.h"

#include <stb_image.h>

namespace populace::vrml {
namespace {

constexpr int channels = 4;

/// A pixel of 1 to 4 bytes: grey, grey and alpha, colour, or colour and alpha.
std::array<std::uint8_t, channels> texelOf(double pixel, int bytes) {
    const auto bits = static_cast<std::uint32_t>(static_cast<std::int64_t>(pixel));
    const bool hasAlpha = bytes % 2 == 0;
    const Colour colour = rgb(hasAlpha ? bits >> 8U : bits);
    const std::uint8_t alpha = hasAlpha ? static_cast<std::uint8_t>(bits) : 255;
    return {bytes < 3 ? colour.blue : colour.red, bytes < 3 ? colour.blue : colour.green,
            colour.blue, alpha};
}

} // namespace

Texture Textures::of(const Node& node) {
    if (node.is("ImageTexture") && !node["url"].text().empty()) {
        const std::pair key(node["url"].source, node["url"].texts);
        const auto known = byAddresses_.find(key);
        return known != byAddresses_.end() ? known->second : byAddresses_[key] = fromFile(node);
    }
    if (node.is("PixelTexture")) {
        const std::vector<double>& key = node["image"].numbers;
        const auto known = byPixels_.find(key);
        return known != byPixels_.end() ? known->second : byPixels_[key] = fromPixels(node);
    }
    return {};
}

Texture Textures::fromFile(const Node& node) {
    const Value& addresses = node["url"];
    std::string cause = say("it was not found; put it beside this file");
    for (const std::string& address : addresses.texts) {
        auto file = files_.find(address, addresses.source);
        if (!file) {
            file = files_.find(fileNameOf(address), addresses.source);
        }
        if (!file) {
            file = files_.findByName(address);
        }
        if (!file) {
            continue;
        }
        if (byFile_.contains(*file)) {
            return byFile_[*file];
        }
        const Result<Texture> texture = decode(*file);
        if (texture) {
            return byFile_[*file] = *texture;
        }
        cause = texture.diagnostics().front().message;
    }
    const std::string name(fileNameOf(addresses.texts.front()));
    report_.warn(say("the texture {} is left out: {}", inQuotes(name), cause), node.mark);
    return {};
}

Result<Texture> Textures::decode(std::size_t file) {
    const Result<std::string> bytes = readFile(files_[file]);
    if (!bytes) {
        return bytes.diagnostics();
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes->data());
    const auto size = static_cast<int>(bytes->size());
    int width = 0;
    int height = 0;
    int stored = 0;
    std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> texels(nullptr, stbi_image_free);
    const auto count = [&] {
        return static_cast<std::size_t>(std::abs(std::int64_t{width} * height));
    };
    if (stbi_info_from_memory(data, size, &width, &height, &stored) != 0) {
        if (texels_ + count() > maxTexels) {
            return error(say("it takes the file over the limit of {} million texels; make "
                             "its images smaller",
                             maxTexels / 1'000'000));
        }
        texels.reset(stbi_load_from_memory(data, size, &width, &height, &stored, channels));
    }
    if (!texels || width <= 0 || height <= 0) {
        return error(say("it is damaged or of an unknown kind; save it as PNG or JPEG"));
    }
    texels_ += count();
    return keep({static_cast<std::uint32_t>(width),
                 static_cast<std::uint32_t>(height),
                 {texels.get(), texels.get() + channels * count()}},
                stored < 3);
}

Texture Textures::fromPixels(const Node& node) {
    constexpr std::size_t header = 3;
    const Value& image = node["image"];
    if (image.number(0) < 1 || image.number(1) < 1) {
        return {};
    }
    if (image.number(2) < 1 || image.number(2) > channels ||
        image.number(0) * image.number(1) + header > static_cast<double>(image.numbers.size())) {
        report_.warn(say("a PixelTexture whose pixels do not fit its size is left out"), node.mark);
        return {};
    }
    const auto width = static_cast<std::uint32_t>(image.number(0));
    const auto height = static_cast<std::uint32_t>(image.number(1));
    const auto depth = static_cast<int>(image.number(2));
    texels_ += image.numbers.size();
    if (texels_ > maxTexels) {
        throwImportError(
            say("its images are over the limit of {} million texels", maxTexels / 1'000'000));
    }
    std::vector<std::uint8_t> bytes;
    for (std::size_t row = height; row-- > 0;) { // They are written from the bottom up.
        for (std::size_t column = 0; column < width; ++column) {
            const auto texel = texelOf(image.number(header + row * width + column), depth);
            bytes.insert(bytes.end(), texel.begin(), texel.end());
        }
    }
    return keep({width, height, std::move(bytes)}, depth < 3);
}

Texture Textures::keep(Image image, bool grey) {
    constexpr std::size_t maxImages = std::numeric_limits<std::int16_t>::max();
    if (images_.size() == maxImages) {
        throwImportError(
            say("it has over the limit of {} images; join them into fewer", maxImages));
    }
    images_.push_back(std::move(image));
    return {static_cast<std::int16_t>(images_.size() - 1), grey};
}

} // namespace populace::vrml
