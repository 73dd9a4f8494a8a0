#pragma once

#include "sdk/mends.h"
#include "words.h"

namespace populace::bvh {

/// The words between MOTION and the first row. Either value may be absent.
struct Header {
    Mark mark;
    Word frames;
    Word frameTime;

    bool states(std::size_t count) const { return frames.number() == static_cast<double>(count); }
};

Header readHeader(Words& words);

/// Seconds from one frame to the next.
double frameTimeOf(const Header& header, Mends& mends);

void checkFrameCount(const Header& header, std::size_t rows, Mends& mends);

} // namespace populace::bvh
