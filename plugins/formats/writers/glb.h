#pragma once

#include "sdk/writer.h"

namespace populace::writers {

/// A whole scene as binary glTF 2.0, with one animation that moves every figure.
Result<std::string> encodeGlb(const BakedScene& scene);

} // namespace populace::writers
