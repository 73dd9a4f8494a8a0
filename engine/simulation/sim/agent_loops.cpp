#include "sim/agent_loops.h"

namespace populace {
namespace {

/// The slots of each pool that have ever been taken.
void forEachUsedRange(const State& state, const auto& visit) {
    const Street& street = state.street;
    for (std::size_t stream = 0; stream < street.progress.size(); ++stream) {
        for (std::size_t pool = 0; pool < street.streams[stream].pools.size(); ++pool) {
            const Inhabitant first = street.streams[stream].pools.at(pool).first;
            visit(SlotRange{first, first + street.progress[stream].pools.at(pool).used});
        }
    }
}

void splitAtFreeSlots(const State& state, SlotRange range,
                      const std::function<void(SlotRange)>& work) {
    const Trip* trips = state.street.trips.data();
    const Inhabitant firstSlot = state.residents();
    for (Inhabitant begin = range.begin; begin < range.end;) {
        Inhabitant end = begin;
        while (end < range.end && trips[end - firstSlot].present) {
            ++end;
        }
        if (end > begin) {
            work({begin, end});
        }
        begin = end + 1;
    }
}

} // namespace

void forEachAgentRun(const State& state, const std::function<void(SlotRange)>& work) {
    work({0, state.residents()});
    forEachUsedRange(state, [&](SlotRange used) { splitAtFreeSlots(state, used, work); });
}

void parallelForAgentRuns(const State& state, const std::function<void(SlotRange)>& work) {
    constexpr std::uint32_t grain = 2048;
    parallelForRanges(state.residents(), grain, work);
    // Small pools are shared out whole, and large ones in pieces.
    std::vector<SlotRange> pieces;
    std::uint32_t slots = 0;
    forEachUsedRange(state, [&](SlotRange used) {
        slots += used.end - used.begin;
        for (Inhabitant begin = used.begin; begin < used.end; begin += grain) {
            pieces.push_back({begin, std::min(begin + grain, used.end)});
        }
    });
    const auto count = static_cast<std::uint32_t>(pieces.size());
    parallelFor(
        count, [&](std::uint32_t i) { splitAtFreeSlots(state, pieces[i], work); },
        std::max(count / (1 + slots / grain), 1U));
}

} // namespace populace
