#pragma once

#include "formats/vrml/baking/figure.h"

namespace populace::vrml {

/// A take as a motion of the figure. `bytes` adds up the size of all clips, and at the limit it
/// throws a `Refusal`.
Clip clipOf(const Recording& take, const Figure& figure, const SceneSampler& sampler,
            std::size_t& bytes);

} // namespace populace::vrml
