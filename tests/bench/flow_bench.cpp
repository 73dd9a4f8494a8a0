// How well crowds move, as Markdown. Nothing here is timed, so every machine prints the same.

#include "support/crowds.h"

#include <fmt/format.h>

namespace populace::bench {
namespace {

using test::CrowdSetup;

constexpr int flowSeeds = 5;

void printPassages(std::string_view name, const std::function<CrowdSetup(Random)>& setupFor,
                   double seconds) {
    double arrived = 0;
    float deepest = 0;
    std::vector<double> ratios;
    double sum = 0;
    for (int seed = 1; seed <= flowSeeds; ++seed) {
        const test::CrowdResult result = test::walk(setupFor(Random(seed)), seconds);
        arrived += result.arrived / flowSeeds;
        deepest = std::max(deepest, result.deepestOverlap);
        sum += ratios.emplace_back(result.timeRatio);
    }
    fmt::print("| {} | {:.1f}% | {:.2f} | {:.2f} | {:.3f} m |\n", name, 100 * arrived,
               sum / flowSeeds, fmt::join(ratios, ", "), deepest);
}

void printAll() {
    fmt::print(
        "| Crowd | Arrived | Mean time | By seed | Deepest overlap |\n|---|---|---|---|---|\n");
    printPassages("Plaza of 1,000", [](Random random) { return test::plaza(1000, random); }, 100);
    printPassages("Circle of 250", test::circle, 240);
    printPassages("Counterflow of 400", test::counterflow, 150);
}

} // namespace
} // namespace populace::bench

int main() {
    populace::bench::printAll();
}
