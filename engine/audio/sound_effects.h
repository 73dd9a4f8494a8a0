#pragma once

#include "asset/asset.h"

// Synthesised movement sounds and ambient sounds.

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
