// Is linked in place of sim/parallel.cpp. ThreadSanitizer cannot see how Debian's oneTBB hands work
// over, and would take every pass for a race. Plain threads it understands.
#include "support/plain_threads.h"

#include "sim/parallel.h"

#include <tbb/global_control.h>

#include <thread>

namespace populace {

std::atomic<std::uint32_t> test::threadsPerPass = 1;

/// Keeps the one other user of oneTBB, the navigation mesh, on its caller's thread.
struct Workers::Arena {
    tbb::global_control alone{tbb::global_control::max_allowed_parallelism, 1};
};

Workers::Workers(int /*threads*/) : arena_(std::make_unique<Arena>()) {}
Workers::Workers(Workers&&) noexcept = default;
Workers& Workers::operator=(Workers&&) noexcept = default;
Workers::~Workers() = default;

void Workers::run(const std::function<void()>& task) const {
    task();
}

void forRuns(std::uint32_t count, std::uint32_t /*grain*/, const std::function<void(Run)>& work) {
    const std::uint32_t each = count / test::threadsPerPass + 1;
    std::vector<std::jthread> threads;
    for (std::uint32_t begin = 0; begin < count; begin += each) {
        threads.emplace_back(work, Run{begin, std::min(count, begin + each)});
    }
}

} // namespace populace
