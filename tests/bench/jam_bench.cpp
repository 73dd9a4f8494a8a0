// Whether anyone is stuck for good, in seeded random layouts. Nothing here is timed.
//
//     jam_bench [COUNT [FIRST]]    plays that many layouts; 10,000 by default
//     jam_bench --world SEED       prints one as a world

#include "support/layouts.h"

#include <fmt/format.h>

int main(int argc, char** argv) {
    using namespace populace;
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() == 2 && arguments[0] == "--world") {
        fmt::print("populace: 1\n{}", test::randomLayout(Random(std::stoul(arguments[1]))).yaml);
        return 0;
    }
    const std::size_t count = arguments.empty() ? 10'000 : std::stoul(arguments[0]);
    const std::size_t first = arguments.size() < 2 ? 1 : std::stoul(arguments[1]);
    std::size_t walkers = 0;
    std::size_t jammed = 0;
    std::vector<std::pair<double, std::size_t>> times;
    for (std::size_t seed = first; seed < first + count; ++seed) {
        const test::Layout layout = test::randomLayout(Random(seed));
        const test::LayoutResult result = test::walk(layout);
        walkers += layout.trips.size();
        times.emplace_back(result.seconds, seed);
        if (result.stuck > 0) {
            ++jammed;
            fmt::print("Seed {}: {} of {} stuck.\n", seed, result.stuck, layout.trips.size());
        }
    }
    std::ranges::sort(times);
    fmt::print("{} of {} layouts jammed, with {} walkers in all.\n", jammed, count, walkers);
    if (count > 0) {
        fmt::print("The last walker arrived after {:.0f} s in the median, {:.0f} s at the 99th "
                   "percentile and {:.0f} s at worst (seed {}).\n",
                   times[count / 2].first, times[count * 99 / 100].first, times.back().first,
                   times.back().second);
    }
    return jammed == 0 ? 0 : 1;
}
