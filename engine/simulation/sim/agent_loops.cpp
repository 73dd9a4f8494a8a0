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
    forEachUsedRange(state, [&](SlotRange used) {
        parallelForRanges(used.end - used.begin, grain, [&](SlotRange run) {
            splitAtFreeSlots(state, {used.begin + run.begin, used.begin + run.end}, work);
        });
    });
}

} // namespace populace
