#pragma once

#include "sdk/writer.h"
#include "usd_folder.h"

#include <set>

namespace populace::writers {

/// Makes preview materials, and writes each of their textures once.
class UsdMaterials {
public:
    explicit UsdMaterials(UsdFolder& folder) : folder_(folder) {}

    /// A `Material` prim that will be at `path`. Unless it has a base colour map, its colour and
    /// opacity are the mesh's `displayColor` and `displayOpacity`, which must include its own.
    std::string primOf(const std::string& path, const Material& material,
                       const std::shared_ptr<const Asset>& model);

private:
    std::string textureOf(const std::string& path, const Material& material, Material::Map which,
                          const Asset& model);

    UsdFolder& folder_;
    std::map<const Image*, std::string> files_;
    std::set<std::shared_ptr<const Asset>> models_; ///< Their images go by address.
};

/// The name of the primvar that holds a set of UVs.
std::string usdUvName(std::size_t set);

/// What multiplies the texels of a material's base colour map, as an override inside its prim.
std::string baseColourOverride(const glm::vec4& factor);

} // namespace populace::writers
