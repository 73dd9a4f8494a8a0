#pragma once

#include "formats/vrml/baking/figure.h"

namespace populace::vrml {

/// Converts a recording to a clip of the figure. `bytes` accumulates the size of all clips, and at
/// the limit it throws an `ImportError`.
Clip clipOf(const Recording& take, const Figure& figure, const SceneSampler& sampler,
            std::size_t& bytes);

} // namespace populace::vrml
