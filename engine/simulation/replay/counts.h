#pragma once

#include "tick/time.h"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

// What counting lines have counted, and the flows that follow from it.

namespace populace {

class World;

/// How many have crossed a line by a tick.
struct Count {
    Tick tick = 0;
    std::int32_t forward = 0;
    std::int32_t backward = 0;

    std::int32_t total() const { return forward + backward; }
    bool operator==(const Count&) const = default;
};

/// For each line's original id, its count at each tick at which that changed.
using Counts = std::map<std::string, std::vector<Count>>;

void appendCounts(Counts& counts, const Counts& later);
/// Drops everything after a tick.
void truncateCounts(Counts& counts, Tick tick);
/// Empty for a line that nobody has crossed.
std::span<const Count> seriesOf(const Counts& counts, const std::string& originalId);

Count countAt(std::span<const Count> series, Tick tick);

// Flows are in persons a second, both ways together.

/// Between two ticks.
double meanFlow(std::span<const Count> series, Tick from, Tick until);
constexpr Tick recentFlowTicks = 10 * ticksPerSecond;
/// Over that many ticks before this one, or since the start.
double recentFlow(std::span<const Count> series, Tick tick);
/// While the middle three fifths of those who cross between two ticks pass. None if they are fewer
/// than five, or pass all at once.
std::optional<double> steadyFlow(std::span<const Count> series, Tick from, Tick until);

/// A row for each of the world's lines at each second, and at the end.
std::string csvOf(const Counts& counts, const World& world, Tick length);

} // namespace populace
