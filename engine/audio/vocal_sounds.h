#pragma once

#include "asset/asset.h"

// Synthesised voices and animal calls.

namespace populace::audio {

Sound speech();
Sound yelp();
Sound bark();
Sound chirp();

} // namespace populace::audio
