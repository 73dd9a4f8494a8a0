#include "asset/skin.h"

namespace populace {

Influences strongestOf(std::span<const Pull> pulls, std::uint16_t otherwise) {
    constexpr float heaviest = 1e9F;
    std::vector<Pull> merged;
    merged.reserve(pulls.size());
    for (const Pull& pull : pulls) {
        if (pull.weight > 0 && pull.weight < heaviest) {
            const auto known = std::ranges::find(merged, pull.joint, &Pull::joint);
            (known != merged.end() ? *known : merged.emplace_back(Pull{pull.joint})).weight +=
                pull.weight;
        }
    }
    if (merged.empty()) {
        return {{otherwise}, {1}};
    }
    std::ranges::sort(merged, {},
                      [](const Pull& pull) { return std::pair(-pull.weight, pull.joint); });
    Influences influences;
    merged.resize(influences.joints.size());
    float sum = 0;
    for (const Pull& pull : merged) {
        sum += pull.weight;
    }
    for (std::size_t i = 0; i < merged.size(); ++i) {
        influences.joints.at(i) = merged[i].joint;
        influences.weights.at(i) = merged[i].weight / sum;
    }
    return influences;
}

} // namespace populace
