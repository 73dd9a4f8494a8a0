#pragma once

#include "asset/asset.h"

// Plucked strings and a drum.

namespace populace::audio {

Sound swayMusic();
Sound jigMusic();

} // namespace populace::audio
