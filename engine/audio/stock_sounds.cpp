#include "audio/stock_sounds.h"

#include "audio/music.h"
#include "audio/sound_effects.h"
#include "audio/vocal_sounds.h"

namespace populace {
namespace {

template <Sound (*make)()>
std::shared_ptr<const Sound> madeOnce() {
    static const auto sound = std::make_shared<const Sound>(make());
    return sound;
}

} // namespace

std::shared_ptr<const Sound> stockSound(StockSound which) {
    switch (which) {
    case StockSound::Footstep:
        return madeOnce<audio::footstep>();
    case StockSound::Pawstep:
        return madeOnce<audio::pawstep>();
    case StockSound::WingBeat:
        return madeOnce<audio::wingBeat>();
    case StockSound::Bubble:
        return madeOnce<audio::bubble>();
    case StockSound::Clap:
        return madeOnce<audio::clap>();
    case StockSound::Speech:
        return madeOnce<audio::speech>();
    case StockSound::Coo:
        return madeOnce<audio::coo>();
    case StockSound::Hello:
        return madeOnce<audio::hello>();
    case StockSound::Grunt:
        return madeOnce<audio::grunt>();
    case StockSound::Yelp:
        return madeOnce<audio::yelp>();
    case StockSound::Bark:
        return madeOnce<audio::bark>();
    case StockSound::Chirp:
        return madeOnce<audio::chirp>();
    case StockSound::Bell:
        return madeOnce<audio::bell>();
    case StockSound::Water:
        return madeOnce<audio::water>();
    case StockSound::Hum:
        return madeOnce<audio::hum>();
    case StockSound::SwayMusic:
        return madeOnce<audio::swayMusic>();
    case StockSound::JigMusic:
        return madeOnce<audio::jigMusic>();
    }
    return nullptr;
}

} // namespace populace
