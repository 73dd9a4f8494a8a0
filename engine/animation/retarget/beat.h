#pragma once

#include "asset/asset.h"
#include "core/result.h"
#include "world/clip_entry.h"

#include <optional>

// Beat tracking, for a steady tempo.

namespace populace {

struct Beat {
    double period = 0.5; ///< In seconds.
    double first = 0;    ///< The time of the first one.
};

/// From its onsets, between 60 and 200 to the minute. Nothing if it has no steady beat.
std::optional<Beat> beatOf(const Sound& music);
/// From the footfalls and the bounce of a clip on the stock bones.
std::optional<Beat> beatOf(const Clip& dance);

/// The settings that put a clip's beats on its music's.
struct BeatFit {
    double to = 0; ///< The end of the cut, after a whole number of beats.
    double speed = 1;
    double musicOffset = 0;
    double beatsPerMinute = 0; ///< The music's.
};

/// `fitted` is the whole clip, of which `cut` is played. A clip keeps near its own speed, by taking
/// one beat for every two of the music's, or two for one, where that is nearer.
Result<BeatFit> fitToBeat(const Clip& fitted, const ClipCut& cut, const Sound& music);

} // namespace populace
