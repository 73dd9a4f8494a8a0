#include "textures.h"

#include "core/file.h"
#include "core/text.h"

#include <assimp/scene.h>
#include <fmt/core.h>
#include <stb_image.h>

#include <charconv>

namespace populace::models {
namespace {

constexpr std::int64_t mostTexels = std::int64_t{16384} * 16384; ///< In all of a model's images.
constexpr int channels = 3;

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
std::optional<std::filesystem::path> locate(const std::filesystem::path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    std::error_code fault;
    for (const std::filesystem::path path : {name, unescaped(name)}) {
        if (std::filesystem::is_regular_file(folder / path, fault)) {
            return folder / path;
        }
        for (const auto& near : {folder, folder / "textures", folder / "Textures"}) {
            for (const auto& entry : std::filesystem::directory_iterator(near, fault)) {
                if (sameLetters(entry.path().filename().string(), path.filename().string()) &&
                    entry.is_regular_file(fault)) {
                    return entry.path();
                }
            }
        }
    }
    return std::nullopt;
}

/// A long path would be cut short before its file's name.
std::string_view fileNameOf(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

} // namespace

Vec3 Image::at(Vec2 uv) const {
    const auto texel = [](float share, int count) {
        return std::clamp(static_cast<int>(share * static_cast<float>(count)), 0, count - 1);
    };
    const std::uint8_t* colour =
        bytes.get() + channels * (texel(1 - uv.y, height) * width + texel(uv.x, width));
    return Vec3(colour[0], colour[1], colour[2]) / 255.F;
}

Textures::Textures(const aiScene& scene, std::filesystem::path folder)
    : scene_(scene), folder_(std::move(folder)), texelsLeft_(mostTexels) {}

const Image* Textures::find(const std::string& name, Diagnostics& warnings) {
    auto known = images_.find(name);
    if (known == images_.end()) {
        known = images_.emplace(name, load(name)).first;
        for (const Diagnostic& fault : known->second.diagnostics()) {
            warnings.push_back(
                warning(fmt::format("the material's colour stands in for the texture {}: {}",
                                    inQuotes(fileNameOf(name)), fault.message)));
        }
    }
    return known->second ? &*known->second : nullptr;
}

Result<Image> Textures::load(const std::string& name) {
    // A height of 0 marks the bytes of an image file, which is how all our formats embed one.
    if (const aiTexture* inside = scene_.GetEmbeddedTexture(name.c_str());
        inside != nullptr && inside->mHeight == 0) {
        return decode({reinterpret_cast<const char*>(inside->pcData), inside->mWidth});
    }
    const auto file = locate(folder_, name);
    if (!file) {
        return error("it was not found; put it beside the model");
    }
    const Result<std::string> bytes = readFile(*file);
    return bytes ? decode(*bytes) : bytes.diagnostics();
}

Result<Image> Textures::decode(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    Image image;
    int stored = 0;
    if (stbi_info_from_memory(data, size, &image.width, &image.height, &stored) != 0) {
        // A BMP that is stored from the top down has a negative height here.
        if (std::abs(std::int64_t{image.width} * image.height) > texelsLeft_) {
            return error(fmt::format("it takes the model over the limit of {} million texels; "
                                     "make its images smaller",
                                     mostTexels / 1'000'000));
        }
        image.bytes = {
            stbi_load_from_memory(data, size, &image.width, &image.height, &stored, channels),
            stbi_image_free};
    }
    if (!image.bytes || image.width <= 0 || image.height <= 0) {
        return error("it is damaged or of an unknown kind; save it as PNG or JPEG");
    }
    texelsLeft_ -= std::int64_t{image.width} * image.height;
    return image;
}

} // namespace populace::models
