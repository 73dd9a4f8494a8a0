#include "sim/parallel.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <optional>

namespace populace {

struct ThreadPool::Arena {
    explicit Arena(int threads) : arena(threads > 0 ? threads : tbb::task_arena::automatic) {
        if (threads > tbb::info::default_concurrency()) {
            parallelismLimit.emplace(tbb::global_control::max_allowed_parallelism, threads);
        }
    }

    std::optional<tbb::global_control> parallelismLimit; ///< For more threads than processors.
    tbb::task_arena arena;
};

ThreadPool::ThreadPool(int threads) : arena_(std::make_unique<Arena>(threads)) {}
ThreadPool::ThreadPool(ThreadPool&&) noexcept = default;
ThreadPool& ThreadPool::operator=(ThreadPool&&) noexcept = default;
ThreadPool::~ThreadPool() = default;

void ThreadPool::run(const std::function<void()>& task) const {
    arena_->arena.execute(task);
}

void parallelForRanges(std::uint32_t count, std::uint32_t grain,
                       const std::function<void(SlotRange)>& work) {
    if (count <= grain) {
        work({0, count});
        return;
    }
    using Range = tbb::blocked_range<std::uint32_t>;
    tbb::parallel_for(Range(0, count, grain),
                      [&](const Range& range) { work({range.begin(), range.end()}); });
}

} // namespace populace
