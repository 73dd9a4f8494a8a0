#pragma once

#include "asset/mesh.h"
#include "core/result.h"
#include "sdk/search_path.h"

#include <map>

struct aiScene; // NOLINT(readability-identifier-naming): the name is Assimp's

namespace populace::models {

/// The images that a scene's materials use. It must not outlive the scene.
class Textures {
public:
    Textures(const aiScene& scene, SearchPath searchPath);

    /// The index of an image, with holes where its alpha is under `cutoff`. One that cannot be used
    /// gets a placeholder, and a warning the first time.
    std::int16_t find(const std::string& name, float cutoff, Diagnostics& warnings);

    const Image& operator[](std::int16_t index) const {
        return images_[static_cast<std::size_t>(index)];
    }
    std::vector<Image> take() && { return std::move(images_); }

private:
    Result<Image> load(const std::string& name, float cutoff);
    Result<Image> decode(std::string_view bytes, float cutoff);

    const aiScene& scene_;
    SearchPath searchPath_;
    std::vector<Image> images_;
    std::map<std::pair<std::string, float>, std::int16_t> indices_;
    std::map<std::string, std::int16_t> placeholders_;
    std::int64_t texelsLeft_;
};

} // namespace populace::models
