#pragma once

#include "sdk/writer.h"

namespace populace {

/// Hands a scene to a writer in the form that it takes, and sees that the file is saved.
Status writeScene(const Writer& writer, const BakedScene& scene, const FigureStream& more,
                  const std::filesystem::path& file);

} // namespace populace
