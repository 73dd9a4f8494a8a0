#pragma once

#include "spatial/neighbour_grid.h"

#include <functional>
#include <memory>

namespace populace {

/// The threads that run parallel passes. How work is divided never changes a result, because each
/// piece writes only its own data.
class ThreadPool {
public:
    /// Zero means one for each processor.
    explicit ThreadPool(int threads);
    ThreadPool(ThreadPool&&) noexcept;
    ThreadPool& operator=(ThreadPool&&) noexcept;
    ~ThreadPool();

    /// Any parallel work that `task` starts keeps to these threads.
    void run(const std::function<void()>& task) const;

private:
    struct Arena;
    std::unique_ptr<Arena> arena_;
};

/// Calls `work` in parallel with ranges, of about `grain` or more, that together cover 0 to
/// `count`.
void parallelForRanges(std::uint32_t count, std::uint32_t grain,
                       const std::function<void(SlotRange)>& work);

template <class Work>
void parallelFor(std::uint32_t count, const Work& work, std::uint32_t grain = 2048) {
    parallelForRanges(count, grain, [&](SlotRange run) {
        for (std::uint32_t i = run.begin; i < run.end; ++i) {
            work(i);
        }
    });
}

} // namespace populace
