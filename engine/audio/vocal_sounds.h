#pragma once

#include "asset/asset.h"

// Synthesised voices and animal calls.

namespace populace::audio {

Sound speech();
Sound coo();
Sound hello();
Sound grunt();
Sound yelp();
Sound bark();
Sound chirp();

} // namespace populace::audio
