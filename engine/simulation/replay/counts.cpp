#include "replay/counts.h"

#include "core/text.h"
#include "world/original_ids.h"

#include <algorithm>
#include <fmt/core.h>

namespace populace {

void appendCounts(Counts& counts, const Counts& later) {
    for (const auto& [line, series] : later) {
        std::ranges::copy(series, std::back_inserter(counts[line]));
    }
}

void truncateCounts(Counts& counts, Tick tick) {
    for (auto& [line, series] : counts) {
        series.erase(std::ranges::upper_bound(series, tick, {}, &Count::tick), series.end());
    }
}

std::span<const Count> seriesOf(const Counts& counts, const std::string& originalId) {
    const auto found = counts.find(originalId);
    return found != counts.end() ? found->second : std::span<const Count>();
}

Count countAt(std::span<const Count> series, Tick tick) {
    const auto later = std::ranges::upper_bound(series, tick, {}, &Count::tick);
    return later == series.begin() ? Count() : *std::prev(later);
}

double meanFlow(std::span<const Count> series, Tick from, Tick until) {
    // The count falls when someone steps back.
    const int crossed = countAt(series, until).total() - countAt(series, from).total();
    return until > from ? std::max(crossed, 0) / secondsAt(until - from) : 0;
}

double recentFlow(std::span<const Count> series, Tick tick) {
    return meanFlow(series, std::max(tick - recentFlowTicks, 0), tick);
}

std::optional<double> steadyFlow(std::span<const Count> series, Tick from, Tick until) {
    const int before = countAt(series, from).total();
    const int crossed = countAt(series, until).total() - before;
    if (crossed < 5) {
        return std::nullopt;
    }
    const auto tickOfPerson = [&](int rank) {
        return std::ranges::find_if(series,
                                    [&](const Count& count) {
                                        return count.tick > from && count.total() - before > rank;
                                    })
            ->tick;
    };
    const int first = crossed / 5;
    const int last = crossed * 4 / 5;
    const Tick taken = tickOfPerson(last) - tickOfPerson(first);
    return taken > 0 ? std::optional((last - first) / secondsAt(taken)) : std::nullopt;
}

std::string csvOf(const Counts& counts, const World& world, Tick length) {
    std::string text = "time,counter,forward,backward,persons_per_second\n";
    const std::vector<Handle> lines = inOriginalOrder(world, {Kind::Counter});
    for (Tick second = 0; second < length + ticksPerSecond; second += ticksPerSecond) {
        const Tick tick = std::min(second, length);
        for (const Handle handle : lines) {
            const Record& line = *world.find(handle);
            const std::span<const Count> series = seriesOf(counts, originalIdOf(line));
            const Count count = countAt(series, tick);
            text +=
                fmt::format("{:.5f},{},{},{},{:.5f}\n", secondsAt(tick), csvCell(line.text(idKey)),
                            count.forward, count.backward, recentFlow(series, tick));
        }
    }
    return text;
}

} // namespace populace
