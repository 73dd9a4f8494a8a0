#pragma once

#include "asset/material.h"
#include "core/result.h"
#include "sdk/search_path.h"

#include <map>
#include <optional>

namespace populace::models {

/// Decodes the `%20` and the like with which glTF and Collada name files.
std::string percentDecoded(std::string_view uri);

/// Where a model says that one of its images is.
struct ImageSource {
    std::string key;  ///< The same for each use of the image.
    std::string name; ///< A path or a URI. An embedded image has it only for messages.
    std::optional<std::string_view> embedded; ///< The bytes of an image file.
};

/// The images that a scene's materials use.
class Textures {
public:
    Textures(SearchPath searchPath, Diagnostics& warnings)
        : searchPath_(std::move(searchPath)), warnings_(warnings) {}

    /// Gives one of a material's maps its image. One that cannot be used gives a warning the first
    /// time. A base colour then gets a placeholder, and any other map is left out.
    void assign(Material& material, Material::Map map, const ImageSource& source);
    std::vector<Image> take() && { return std::move(images_); }

private:
    Result<Image> load(const ImageSource& source) const;
    Result<std::int16_t> keep(Result<Image> image);

    SearchPath searchPath_;
    Diagnostics& warnings_;
    std::vector<Image> images_;
    std::map<std::string, std::int16_t> indices_; ///< By key.
    bool shrunk_ = false;
};

} // namespace populace::models
