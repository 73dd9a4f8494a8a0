#pragma once

#include "asset/material.h"
#include "formats/vrml/language/files.h"
#include "formats/vrml/language/scene.h"

#include <map>

namespace populace::vrml {

struct Texture {
    std::int16_t image = noImage;
    bool grey = false; ///< A grey image shades the material's colour. Any other replaces it.
};

/// The images that a scene's shapes use.
class Textures {
public:
    Textures(Files& files, Report& report) : files_(files), report_(report) {}

    /// For an ImageTexture or a PixelTexture. One that cannot be used gives no image and a warning.
    Texture of(const Node& node);
    std::vector<Image> take() && { return std::move(images_); }

private:
    Texture fromFile(const Node& node);
    Texture fromPixels(const Node& node);
    Result<Texture> decode(std::size_t file);
    Texture keep(Image image, bool grey);

    Files& files_;
    Report& report_;
    std::vector<Image> images_;
    std::map<std::pair<std::size_t, std::vector<std::string>>, Texture> byAddresses_;
    std::map<std::size_t, Texture> byFile_;
    std::map<std::vector<double>, Texture> byPixels_;
    std::size_t texels_ = 0;
};

} // namespace populace::vrml
