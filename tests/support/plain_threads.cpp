// Linked in place of the simulation's thread pool. ThreadSanitizer cannot see how Debian's oneTBB
// hands work over, and would take every pass for a race. It does understand plain threads.
#include "support/plain_threads.h"

#include "sim/parallel.h"

#include <tbb/global_control.h>

#include <thread>

namespace populace {

std::atomic<std::uint32_t> test::threadsPerPass = 1;

/// Keeps the one other user of oneTBB, the navigation mesh, on its caller's thread.
struct ThreadPool::Arena {
    tbb::global_control alone{tbb::global_control::max_allowed_parallelism, 1};
};

ThreadPool::ThreadPool(int /*threads*/) : arena_(std::make_unique<Arena>()) {}
ThreadPool::ThreadPool(ThreadPool&&) noexcept = default;
ThreadPool& ThreadPool::operator=(ThreadPool&&) noexcept = default;
ThreadPool::~ThreadPool() = default;

void ThreadPool::run(const std::function<void()>& task) const {
    task();
}

void parallelForRanges(std::uint32_t count, std::uint32_t /*grain*/,
                       const std::function<void(SlotRange)>& work) {
    const std::uint32_t each = count / test::threadsPerPass + 1;
    std::vector<std::jthread> threads;
    for (std::uint32_t begin = 0; begin < count; begin += each) {
        threads.emplace_back(work, SlotRange{begin, std::min(count, begin + each)});
    }
}

} // namespace populace
