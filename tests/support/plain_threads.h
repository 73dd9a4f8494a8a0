#pragma once

#include <atomic>
#include <cstdint>

namespace populace::test {

/// How many threads share each pass of a tick, however small the pass is.
extern std::atomic<std::uint32_t> threadsPerPass;

} // namespace populace::test
