#pragma once

#include "usd_bodies.h"

namespace populace::writers {

/// The prims of one figure, for two layers.
struct UsdFigure {
    std::string definition; ///< An instance of its body.
    std::string motion;     ///< Overrides of that.
};

/// Its prim will be `name` in `/World/Figures`.
UsdFigure usdFigureOf(const BakedFigure& figure, const std::string& name, UsdBodies& bodies,
                      UsdMeshes& meshes, std::size_t sceneFrames);

} // namespace populace::writers
