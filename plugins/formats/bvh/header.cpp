#include "header.h"

#include "core/language.h"

#include <cmath>

namespace populace::bvh {
namespace {

constexpr double defaultFrameTime = 1.0 / 30;
constexpr double shortestFrameTime = 1e-5;
constexpr double longestLikelyFrameTime = 1;

Word readValue(Tokenizer& words) {
    words.skip(":");
    return words.nextOnLine();
}

} // namespace

Header readHeader(Tokenizer& words) {
    Header header{.mark = words.peek().mark};
    if (words.skip("MOTION")) {
        words.skip(":");
    }
    while (words.skip("Frame")) {
        words.skip("_");
        if (words.skip("s")) {
            header.frames = readValue(words);
        } else if (words.skip("Time")) {
            header.frameTime = readValue(words);
        }
    }
    return header;
}

double frameTimeOf(const Header& header, ImportWarnings& importWarnings) {
    const Word& word = header.frameTime;
    if (!word) {
        importWarnings.note(header.mark,
                            marked("there is no Frame Time; 30 frames a second was assumed"));
        return defaultFrameTime;
    }
    const double seconds = word.number().value_or(0);
    if (std::isnan(seconds) || seconds < shortestFrameTime) {
        importWarnings.note(
            word.mark,
            marked("the Frame Time {} is not a usable number of seconds; 30 frames a second was "
                   "assumed"),
            word.describe());
        return defaultFrameTime;
    }
    if (seconds > longestLikelyFrameTime) {
        importWarnings.note(
            word.mark,
            marked("the Frame Time {} was read as seconds for each frame; if it is a frame rate, "
                   "write {:.6g}"),
            word.describe(), 1 / seconds);
    }
    return seconds;
}

void checkFrameCount(const Header& header, std::size_t rows, ImportWarnings& importWarnings) {
    if (header.frames && !header.hasFrameCount(rows)) {
        importWarnings.note(
            header.frames.mark,
            marked("the header says {} frames, but the rows give {}; the rows were used"),
            header.frames.describe(), rows);
    }
}

} // namespace populace::bvh
