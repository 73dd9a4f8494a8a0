#pragma once

#include "sdk/writer.h"

namespace populace::writers {

/// A whole scene as binary glTF 2.0, with one animation that moves everything.
Status writeGlb(const BakedScene& scene, const FigureStream& figures,
                const std::filesystem::path& file);

} // namespace populace::writers
