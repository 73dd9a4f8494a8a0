#include "layout.h"

#include "core/language.h"

namespace populace::bvh {
namespace {

struct Tally {
    std::size_t values = 0;
    std::size_t lines = 0;
    std::size_t shortLines = 0;
    /// The first line that would hold both the end of one wrapped row and the start of the next.
    std::optional<Mark> straddling;
};

Tally tallyLines(Words words, std::size_t columns) {
    Tally tally;
    while (const Word first = words.next()) {
        const std::size_t count = 1 + words.countLine();
        if (!tally.straddling && tally.values % columns + count > columns) {
            tally.straddling = first.mark;
        }
        tally.values += count;
        tally.shortLines += count < columns ? 1 : 0;
        ++tally.lines;
    }
    return tally;
}

} // namespace

Result<Layout> surveyRows(Words words, const Header& header, std::size_t columns) {
    const Tally tally = tallyLines(words, columns);
    const std::size_t filled = (tally.values + columns - 1) / columns;
    const bool lineForEachFrame = header.states(tally.lines);
    if (!lineForEachFrame && tally.values % columns == 0 && header.states(filled)) {
        return Layout{.rowPerLine = false, .rows = filled};
    }
    if (tally.shortLines * 2 <= tally.lines) {
        return Layout{.rowPerLine = true, .rows = tally.lines};
    }
    if (!lineForEachFrame && !tally.straddling) {
        return Layout{.rowPerLine = false, .rows = filled};
    }
    const Mark first = words.next().mark;
    return error(say("the lines do not make rows of {} values, one for each channel (the "
                     "first has {}); make the CHANNELS lines match the rows, and put "
                     "spaces between the values",
                     columns, 1 + words.countLine()),
                 lineForEachFrame ? first : *tally.straddling);
}

} // namespace populace::bvh
