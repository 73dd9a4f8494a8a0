#pragma once

#include "sdk/writer.h"

namespace populace::writers {

/// A whole scene as a root layer in USD's text format, and a folder of layers beside it.
Status writeUsd(const BakedScene& scene, const FigureStream& figures,
                const std::filesystem::path& file);

} // namespace populace::writers
