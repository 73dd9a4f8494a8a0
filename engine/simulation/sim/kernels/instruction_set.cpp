#include "sim/kernels/instruction_set.h"

#include "core/language.h"
#include "core/text.h"

#include <hwy/targets.h>

#include <array>

namespace populace {
namespace {

struct Target {
    std::string_view name;
    std::int64_t bits = 0;
};

/// Widest first.
constexpr std::array<Target, 5> targets{{{"avx512", HWY_AVX3},
                                         {"avx2", HWY_AVX2},
                                         {"sse4", HWY_SSE4},
                                         {"neon", HWY_NEON},
                                         {"scalar", HWY_SCALAR | HWY_EMU128}}};

/// Querying Highway's supported targets resets its choice and ignores any cap, so the choice is set
/// again.
std::int64_t allowedTargets() {
    const std::int64_t allowed = hwy::SupportedTargets() & HWY_TARGETS;
    hwy::GetChosenTarget().Update(allowed);
    return allowed;
}

} // namespace

std::string_view instructionSet() {
    const std::int64_t allowed = allowedTargets();
    for (const Target& target : targets) {
        if ((allowed & target.bits) != 0) {
            return target.name;
        }
    }
    return targets.back().name;
}

Status capInstructionSet(std::string_view name) {
    std::int64_t wider = 0;
    for (const Target& target : targets) {
        if (name.empty() || equalsIgnoringCase(name, target.name)) {
            hwy::DisableTargets(wider);
            allowedTargets();
            return Done{};
        }
        wider |= target.bits;
    }
    return error(
        phrase("there is no instruction set {}; use scalar, sse4, avx2 or avx512", inQuotes(name)));
}

} // namespace populace
