#pragma once

#include "sdk/import_warnings.h"
#include "tokenizer.h"

namespace populace::bvh {

/// The words between MOTION and the first row. Either value may be absent.
struct Header {
    SourceLocation mark;
    Word frames;
    Word frameTime;

    bool hasFrameCount(std::size_t count) const {
        return frames.number() == static_cast<double>(count);
    }
};

Header readHeader(Tokenizer& words);

/// Seconds from one frame to the next.
double frameTimeOf(const Header& header, ImportWarnings& importWarnings);

void checkFrameCount(const Header& header, std::size_t rows, ImportWarnings& importWarnings);

} // namespace populace::bvh
