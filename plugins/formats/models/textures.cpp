#include "textures.h"

#include "asset/images.h"
#include "core/file.h"
#include "core/language.h"
#include "core/text.h"

#include <assimp/scene.h>
#include <stb_image.h>

#include <charconv>
#include <memory>

namespace populace::models {
namespace {

constexpr std::int64_t maxTexels = std::int64_t{16384} * 16384; ///< In all of a model's images.
constexpr int channels = 4;
constexpr std::size_t maxImages = std::numeric_limits<std::int16_t>::max();

/// glTF and Collada name files by URI, in which a space is `%20`.
std::string unescaped(std::string_view uri) {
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

/// Models often keep the path, and the letter case, that an image had on its author's computer.
Result<std::filesystem::path> locate(const SearchPath& searchPath, std::string name) {
    std::ranges::replace(name, '\\', '/');
    std::string cause = say("it was not found; put it beside the model");
    for (const std::filesystem::path path : {name, unescaped(name)}) {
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

} // namespace

Textures::Textures(const aiScene& scene, SearchPath searchPath)
    : scene_(scene), searchPath_(std::move(searchPath)), texelsLeft_(maxTexels) {}

std::int16_t Textures::find(const std::string& name, float cutoff, Diagnostics& warnings) {
    if (const auto lost = placeholders_.find(name); lost != placeholders_.end()) {
        return lost->second;
    }
    if (const auto known = indices_.find({name, cutoff}); known != indices_.end()) {
        return known->second;
    }
    if (images_.size() == maxImages) {
        warnings.push_back(warning(
            say("the texture {} was left out, as the limit is {} images; join them into fewer",
                inQuotes(fileNameOf(name)), maxImages)));
        return placeholders_[name] = noImage;
    }
    const auto index = static_cast<std::int16_t>(images_.size());
    Result<Image> image = load(name, cutoff);
    if (image) {
        images_.push_back(*std::move(image));
        return indices_[{name, cutoff}] = index;
    }
    const aiTexture* inside = scene_.GetEmbeddedTexture(name.c_str());
    const bool named = inside != nullptr && inside->mFilename.length > 0;
    const std::string path = unescaped(named ? inside->mFilename.C_Str() : name);
    const std::string file(fileNameOf(path).empty() ? path : fileNameOf(path));
    warnings.push_back(warning(say("a checker pattern replaces the texture {}: {}", inQuotes(file),
                                   image.diagnostics().front().message)));
    images_.push_back(placeholderFor(file));
    return placeholders_[name] = index;
}

Result<Image> Textures::load(const std::string& name, float cutoff) {
    // A height of 0 marks the bytes of an image file, which is how all our formats embed one.
    if (const aiTexture* inside = scene_.GetEmbeddedTexture(name.c_str());
        inside != nullptr && inside->mHeight == 0) {
        return decode({reinterpret_cast<const char*>(inside->pcData), inside->mWidth}, cutoff);
    }
    const auto file = locate(searchPath_, name);
    if (!file) {
        return file.diagnostics();
    }
    const Result<std::string> bytes = readFile(*file);
    return bytes ? decode(*bytes, cutoff) : bytes.diagnostics();
}

Result<Image> Textures::decode(std::string_view bytes, float cutoff) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> texels(nullptr, stbi_image_free);
    int width = 0;
    int height = 0;
    int stored = 0;
    if (stbi_info_from_memory(data, size, &width, &height, &stored) != 0) {
        // A BMP that is stored from the top down has a negative height here.
        if (std::abs(std::int64_t{width} * height) > texelsLeft_) {
            return error(say("it takes the model over the limit of {} million texels; "
                             "make its images smaller",
                             maxTexels / 1'000'000));
        }
        texels.reset(stbi_load_from_memory(data, size, &width, &height, &stored, channels));
    }
    if (!texels || width <= 0 || height <= 0) {
        return error(say("it is damaged or of an unknown kind; save it as PNG or JPEG"));
    }
    const std::int64_t count = std::int64_t{width} * height;
    texelsLeft_ -= count;
    return fittedImage({texels.get(), static_cast<std::size_t>(channels * count)},
                       static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height),
                       cutoff);
}

} // namespace populace::models
