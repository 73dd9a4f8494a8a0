#pragma once

#include "asset/asset.h"

// The sounds of things that move, and of places.

namespace populace::audio {

Sound footstep();
Sound pawstep();
Sound wingBeat();
Sound bubble();
Sound clap();
Sound bell();
Sound water();
Sound hum();

} // namespace populace::audio
