#include "formats/models/textures.h"

#include "asset/asset.h"
#include "asset/images.h"
#include "core/file.h"
#include "core/language.h"
#include "core/text.h"

#include <stb_image.h>
#include <webp/decode.h>

#include <charconv>
#include <utility>

namespace populace::models {
namespace {

constexpr std::int64_t maxSide = 16384;
constexpr int channels = 4;
constexpr std::size_t maxImages = std::numeric_limits<std::int16_t>::max();

/// Models often keep the path, and the letter case, that an image had on its author's computer.
Result<std::filesystem::path> locate(const SearchPath& searchPath, std::string name) {
    std::ranges::replace(name, '\\', '/');
    std::string cause = say("it was not found; put it beside the model");
    for (const std::filesystem::path path : {name, percentDecoded(name)}) {
        const std::filesystem::path file = searchPath.folder() / path;
        if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) {
            if (searchPath.contains(file)) {
                return file;
            }
            cause = describeOutsideFile(file);
        }
        if (const auto found = searchPath.findByName(path.filename().string())) {
            return *found;
        }
    }
    return error(cause);
}

/// Messages use only the file's name, since a long path would be truncated before it.
std::string_view fileNameOf(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

Result<Image> decodeImage(std::string_view bytes) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int stored = 0;
    const bool isWebp = WebPGetInfo(data, bytes.size(), &width, &height) != 0;
    const bool isKnown = isWebp || stbi_info_from_memory(data, size, &width, &height, &stored) != 0;
    // A BMP that is stored from the top down has a negative height here.
    if (isKnown && std::abs(std::int64_t{width} * height) > maxSide * maxSide) {
        return error(say("it is over the limit of {0} by {0} texels; make it smaller", maxSide));
    }
    const std::unique_ptr<std::uint8_t, void (*)(void*)> texels(
        isWebp    ? WebPDecodeRGBA(data, bytes.size(), &width, &height)
        : isKnown ? stbi_load_from_memory(data, size, &width, &height, &stored, channels)
                  : nullptr,
        isWebp ? WebPFree : stbi_image_free);
    if (!texels || width <= 0 || height <= 0) {
        return error(say("it is damaged or of an unknown kind; save it as PNG or JPEG"));
    }
    return Image{static_cast<std::uint32_t>(width),
                 static_cast<std::uint32_t>(height),
                 {texels.get(), texels.get() + std::int64_t{channels} * width * height}};
}

} // namespace

std::string percentDecoded(std::string_view uri) {
    std::string text;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        std::uint8_t byte = 0;
        const bool escape =
            uri[i] == '%' && i + 2 < uri.size() &&
            std::from_chars(&uri[i + 1], &uri[i + 2] + 1, byte, 16).ptr == &uri[i + 2] + 1;
        text += escape ? static_cast<char>(byte) : uri[i];
        i += escape ? 2 : 0;
    }
    return text;
}

void Textures::assign(Material& material, Material::Map map, const ImageSource& source) {
    const auto [known, isNew] = indices_.try_emplace(source.key, noImage);
    const std::string path = percentDecoded(source.name);
    const std::string file(fileNameOf(path).empty() ? path : fileNameOf(path));
    if (const Result<std::int16_t> kept = isNew ? keep(load(source)) : known->second) {
        known->second = *kept;
    } else {
        const std::string& cause = kept.diagnostics().front().message;
        const Result<std::int16_t> placeholder =
            map == Material::BaseColour ? keep(placeholderFor(file)) : kept;
        known->second = placeholder ? *placeholder : noImage;
        warnings_.push_back(warning(
            placeholder
                ? say("a checker pattern replaces the texture {}: {}", inQuotes(file), cause)
                : say("the texture {} is left out: {}", inQuotes(file), cause)));
    }
    const std::int16_t image = known->second;
    const bool isLost =
        image != noImage && !images_[static_cast<std::size_t>(image)].missing.empty();
    if (isLost && map == Material::BaseColour) { // A dark tint would hide a placeholder.
        material.baseColour = {Vec3(1), material.baseColour.a};
    }
    material.maps.at(map).image = isLost && map != Material::BaseColour ? noImage : image;
}

Result<Image> Textures::load(const ImageSource& source) const {
    if (source.embedded) {
        return decodeImage(*source.embedded);
    }
    const auto file = locate(searchPath_, source.name);
    const Result<std::string> bytes = file ? readFile(*file) : file.diagnostics();
    return bytes ? decodeImage(*bytes) : bytes.diagnostics();
}

Result<std::int16_t> Textures::keep(Result<Image> image) {
    if (!image) {
        return image.diagnostics();
    }
    if (images_.size() == maxImages) {
        return error(say("it has over the limit of {} images; join them into fewer", maxImages));
    }
    images_.push_back(*std::move(image));
    if (shrinkImages(images_, maxStoredTexels) && !std::exchange(shrunk_, true)) {
        warnings_.push_back(warning(say("the largest textures were made smaller, to fit the limit "
                                        "of {} million texels in a model",
                                        maxStoredTexels / 1'000'000)));
    }
    return static_cast<std::int16_t>(images_.size() - 1);
}

} // namespace populace::models
