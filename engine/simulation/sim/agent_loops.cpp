#include "sim/agent_loops.h"

#include <numeric>

namespace populace {
namespace {

/// The residents, and the slots of each pool that have ever been taken. Small pools share a batch.
class Batches {
public:
    explicit Batches(const State& state) : state_(state) {
        add(0, state.residents());
        const Street& street = state.street;
        for (std::size_t stream = 0; stream < street.progress.size(); ++stream) {
            for (std::size_t pool = 0; pool < street.streams[stream].pools.size(); ++pool) {
                add(street.streams[stream].pools.at(pool).first,
                    street.progress[stream].pools.at(pool).used);
            }
        }
        firstRanges_.push_back(ranges_.size());
    }

    std::uint32_t count() const { return static_cast<std::uint32_t>(firstRanges_.size() - 1); }

    void visit(std::uint32_t batch, const BatchWork& work) const {
        std::array<Inhabitant, agentBatchSize> present;
        std::size_t count = 0;
        const Inhabitant firstSlot = state_.residents();
        for (std::size_t i = firstRanges_[batch]; i < firstRanges_[batch + 1]; ++i) {
            const auto [begin, end] = ranges_[i];
            if (begin < firstSlot) {
                std::iota(&present[count], &present[count] + (end - begin), begin);
                count += end - begin;
                continue;
            }
            // Free slots are scattered, so a branch on each would often be mispredicted.
            for (Inhabitant slot = begin; slot < end; ++slot) {
                present[count] = slot;
                count += state_.street.occupied[slot - firstSlot];
            }
        }
        work({present.data(), count});
    }

private:
    void add(Inhabitant first, std::uint32_t count) {
        for (Inhabitant begin = first; begin < first + count; begin += agentBatchSize) {
            const std::uint32_t size = std::min(agentBatchSize, first + count - begin);
            if (size > room_) {
                firstRanges_.push_back(ranges_.size());
                room_ = agentBatchSize;
            }
            ranges_.push_back({begin, begin + size});
            room_ -= size;
        }
    }

    const State& state_;
    std::vector<SlotRange> ranges_;
    std::vector<std::size_t> firstRanges_; ///< Of each batch, and then the end of the last.
    std::uint32_t room_ = 0;               ///< In the last batch.
};

} // namespace

void forEachAgentBatch(const State& state, const BatchWork& work) {
    const Batches batches(state);
    for (std::uint32_t batch = 0; batch < batches.count(); ++batch) {
        batches.visit(batch, work);
    }
}

void parallelForAgentBatches(const State& state, const BatchWork& work) {
    const Batches batches(state);
    parallelFor(batches.count(), [&](std::uint32_t batch) { batches.visit(batch, work); }, 1);
}

} // namespace populace
