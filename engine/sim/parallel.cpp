#include "sim/parallel.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <optional>

namespace populace {

struct Workers::Arena {
    explicit Arena(int threads) : arena(threads > 0 ? threads : tbb::task_arena::automatic) {
        if (threads > tbb::info::default_concurrency()) {
            allowance.emplace(tbb::global_control::max_allowed_parallelism, threads);
        }
    }

    std::optional<tbb::global_control> allowance; ///< For more threads than processors.
    tbb::task_arena arena;
};

Workers::Workers(int threads) : arena_(std::make_unique<Arena>(threads)) {}
Workers::Workers(Workers&&) noexcept = default;
Workers& Workers::operator=(Workers&&) noexcept = default;
Workers::~Workers() = default;

void Workers::run(const std::function<void()>& task) const {
    arena_->arena.execute(task);
}

void forRuns(std::uint32_t count, std::uint32_t grain, const std::function<void(Run)>& work) {
    if (count <= grain) {
        work({0, count});
        return;
    }
    using Range = tbb::blocked_range<std::uint32_t>;
    tbb::parallel_for(Range(0, count, grain),
                      [&](const Range& range) { work({range.begin(), range.end()}); });
}

} // namespace populace
