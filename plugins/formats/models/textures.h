#pragma once

#include "core/maths.h"
#include "core/result.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>

struct aiScene; // NOLINT(readability-identifier-naming): the name is Assimp's

namespace populace::models {

struct Image {
    int width = 0;
    int height = 0;
    std::shared_ptr<const std::uint8_t> bytes; ///< Red, green and blue, with the top row first.

    /// The nearest texel, from 0 to 1 in sRGB. `uv` runs from 0 at the bottom left to 1.
    Vec3 at(Vec2 uv) const;
};

/// A scene's images, each decoded once. It must not outlive the scene.
class Textures {
public:
    Textures(const aiScene& scene, std::filesystem::path folder);

    /// Gives null for an image that cannot be used, with a warning the first time.
    const Image* find(const std::string& name, Diagnostics& warnings);

private:
    Result<Image> load(const std::string& name);
    Result<Image> decode(std::string_view bytes);

    const aiScene& scene_;
    std::filesystem::path folder_;
    std::map<std::string, Result<Image>> images_;
    std::int64_t texelsLeft_;
};

} // namespace populace::models
