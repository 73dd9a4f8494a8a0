#pragma once

#include "asset/asset.h"
#include "formats/vrml/language/loader.h"

namespace populace::vrml {

/// The scene at rest, and a clip for each thing that it can be made to do.
Asset bake(const Scene& scene, Loader& loader);

} // namespace populace::vrml
