#include "world/members.h"

#include "schema/describe.h"

namespace populace {

std::uint32_t highestMemberNumber(const Population& population) {
    constexpr std::uint32_t tooMany = 2 * maxAgents;
    if (population.shape == AreaShape::Painted) {
        return static_cast<std::uint32_t>(std::min<std::size_t>(population.spots.size(), tooMany));
    }
    if (!population.density) {
        return population.count;
    }
    const float area = population.size.x * population.size.y *
                       (population.shape == AreaShape::Ellipse ? pi / 4 : 1);
    return static_cast<std::uint32_t>(
        std::lround(std::min(area * *population.density, float{tooMany})));
}

std::uint32_t remainingMemberCount(const Population& population) {
    const std::uint32_t all = highestMemberNumber(population);
    return all - static_cast<std::uint32_t>(std::ranges::upper_bound(population.erased, all) -
                                            population.erased.begin());
}

Population resolveWithoutTweaks(const Record& population, Random random) {
    Record outline;
    std::ranges::copy_if(
        population.fields, std::back_inserter(outline.fields),
        [](const Field& field) { return field.key != keyOf<&Population::tweaks>(); });
    auto resolved = resolve<Population>(outline, random);
    std::ranges::sort(resolved.erased);
    resolved.erased.erase(std::ranges::unique(resolved.erased).begin(), resolved.erased.end());
    return resolved;
}

Tweaks tweaksOf(const Record& population) {
    Tweaks tweaks;
    if (const Value* list = population.find(keyOf<&Population::tweaks>())) {
        for (const Value& item : std::get<List>(*list)) {
            const auto& tweak = std::get<Record>(item);
            tweaks.emplace(
                static_cast<std::uint32_t>(std::get<double>(*tweak.find(keyOf<&Tweak::member>()))),
                &tweak);
        }
    }
    return tweaks;
}

} // namespace populace
