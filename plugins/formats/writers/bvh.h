#pragma once

#include "sdk/writer.h"

namespace populace::writers {

/// The skeleton and motion of a scene's one figure, in centimetres.
Result<std::string> encodeBvh(const BakedScene& scene);

} // namespace populace::writers
