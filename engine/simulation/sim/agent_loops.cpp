#include "sim/agent_loops.h"

#include <numeric>

namespace populace {
namespace {

constexpr std::uint32_t batchSize = 2048;

/// The residents, and the slots of each pool that have ever been taken, cut into batches.
std::vector<SlotRange> usedRanges(const State& state) {
    std::vector<SlotRange> ranges;
    const auto add = [&](Inhabitant first, std::uint32_t count) {
        for (Inhabitant begin = first; begin < first + count; begin += batchSize) {
            ranges.push_back({begin, std::min(begin + batchSize, first + count)});
        }
    };
    add(0, state.residents());
    const Street& street = state.street;
    for (std::size_t stream = 0; stream < street.progress.size(); ++stream) {
        for (std::size_t pool = 0; pool < street.streams[stream].pools.size(); ++pool) {
            add(street.streams[stream].pools.at(pool).first,
                street.progress[stream].pools.at(pool).used);
        }
    }
    return ranges;
}

void visitPresent(const State& state, SlotRange range, const BatchWork& work) {
    std::array<Inhabitant, batchSize> present;
    std::size_t count = 0;
    if (const Inhabitant firstSlot = state.residents(); range.begin < firstSlot) {
        count = range.end - range.begin;
        std::iota(present.data(), present.data() + count, range.begin);
    } else {
        // Free slots are scattered, so a branch on each would often be mispredicted.
        for (Inhabitant slot = range.begin; slot < range.end; ++slot) {
            present[count] = slot;
            count += state.street.occupied[slot - firstSlot];
        }
    }
    work({present.data(), count});
}

} // namespace

void forEachAgentBatch(const State& state, const BatchWork& work) {
    for (const SlotRange range : usedRanges(state)) {
        visitPresent(state, range, work);
    }
}

void parallelForAgentBatches(const State& state, const BatchWork& work) {
    const std::vector<SlotRange> ranges = usedRanges(state);
    const auto count = static_cast<std::uint32_t>(ranges.size());
    // Small pools are shared out several at a time.
    const auto batches = static_cast<std::uint32_t>(state.agentsPresent() / batchSize);
    parallelFor(
        count, [&](std::uint32_t i) { visitPresent(state, ranges[i], work); },
        std::max(count / (1 + batches), 1U));
}

} // namespace populace
