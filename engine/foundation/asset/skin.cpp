#include "asset/skin.h"

namespace populace {

Influences strongestInfluences(std::span<const JointWeight> entries, std::uint16_t otherwise) {
    constexpr float maxWeight = 1e9F;
    std::vector<JointWeight> merged;
    merged.reserve(entries.size());
    for (const JointWeight& entry : entries) {
        if (entry.weight > 0 && entry.weight < maxWeight) {
            const auto known = std::ranges::find(merged, entry.joint, &JointWeight::joint);
            (known != merged.end() ? *known : merged.emplace_back(JointWeight{entry.joint}))
                .weight += entry.weight;
        }
    }
    if (merged.empty()) {
        return {{otherwise}, {1}};
    }
    std::ranges::sort(
        merged, {}, [](const JointWeight& entry) { return std::pair(-entry.weight, entry.joint); });
    Influences influences;
    merged.resize(influences.joints.size());
    float sum = 0;
    for (const JointWeight& entry : merged) {
        sum += entry.weight;
    }
    for (std::size_t i = 0; i < merged.size(); ++i) {
        influences.joints.at(i) = merged[i].joint;
        influences.weights.at(i) = merged[i].weight / sum;
    }
    return influences;
}

std::size_t influencesInUse(std::span<const Influences> skin) {
    std::size_t count = 1;
    for (const Influences& influences : skin) {
        for (std::size_t i = count; i < maxInfluences; ++i) {
            count = influences.weights.at(i) > 0 ? i + 1 : count;
        }
    }
    return count;
}

} // namespace populace
