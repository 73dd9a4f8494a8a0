#pragma once

#include "asset/asset.h"

namespace populace {

/// Water, Hum and the two pieces of music loop. A piece has eight beats, and lasts
/// `stockDanceSeconds`.
enum class StockSound : std::uint8_t {
    Footstep,
    Pawstep,
    WingBeat,
    Bubble,
    Clap,
    Speech,
    Coo,
    Hello,
    Grunt,
    Yelp,
    Bark,
    Chirp,
    Bell,
    Water,
    Hum,
    SwayMusic,
    JigMusic
};

/// Synthesised on first use, on any thread, and the same every time.
std::shared_ptr<const Sound> stockSound(StockSound which);

} // namespace populace
