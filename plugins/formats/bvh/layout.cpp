#include "layout.h"

#include "core/language.h"

namespace populace::bvh {
namespace {

struct LineCounts {
    std::size_t values = 0;
    std::size_t lines = 0;
    std::size_t shortLines = 0;
    /// The first line that would hold both the end of one wrapped row and the start of the next.
    std::optional<SourceLocation> straddling;
};

LineCounts countLines(Tokenizer words, std::size_t columns) {
    LineCounts counts;
    while (const Word first = words.next()) {
        const std::size_t count = 1 + words.countLine();
        if (!counts.straddling && counts.values % columns + count > columns) {
            counts.straddling = first.mark;
        }
        counts.values += count;
        counts.shortLines += count < columns ? 1 : 0;
        ++counts.lines;
    }
    return counts;
}

} // namespace

Result<Layout> detectLayout(Tokenizer words, const Header& header, std::size_t columns) {
    const LineCounts counts = countLines(words, columns);
    const std::size_t filled = (counts.values + columns - 1) / columns;
    const bool lineForEachFrame = header.hasFrameCount(counts.lines);
    if (!lineForEachFrame && counts.values % columns == 0 && header.hasFrameCount(filled)) {
        return Layout{.rowPerLine = false, .rows = filled};
    }
    if (counts.shortLines * 2 <= counts.lines) {
        return Layout{.rowPerLine = true, .rows = counts.lines};
    }
    if (!lineForEachFrame && !counts.straddling) {
        return Layout{.rowPerLine = false, .rows = filled};
    }
    const SourceLocation first = words.next().mark;
    return error(say("the lines do not make rows of {} values, one for each channel (the "
                     "first has {}); make the CHANNELS lines match the rows, and put "
                     "spaces between the values",
                     columns, 1 + words.countLine()),
                 lineForEachFrame ? first : *counts.straddling);
}

} // namespace populace::bvh
