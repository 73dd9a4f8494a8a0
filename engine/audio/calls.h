#pragma once

#include "asset/asset.h"

// The sounds that come from a throat.

namespace populace::audio {

Sound speech();
Sound yelp();
Sound bark();
Sound chirp();

} // namespace populace::audio
