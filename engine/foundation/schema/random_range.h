#pragma once

#include "schema/describe.h"

namespace populace {

/// A number or range that stays unresolved, because many agents share the struct that holds it and
/// each samples its own value.
struct RandomRange {
    bool given = false;
    float low = 0;
    float high = 0;

    float sample(Random random, float fallback = 0) const {
        return !given ? fallback : low == high ? low : random.between(low, high);
    }
};

template <auto Member, class Owner = decltype(detail::ownerOf(Member))>
Property randomRangeRow(Row written) {
    Property property{std::move(written)};
    property.assign = [](void* owner, const Property&, const Value& value, Random) {
        const auto* one = value.as<double>();
        const Range range = one != nullptr ? Range{*one, *one} : std::get<Range>(value);
        static_cast<Owner*>(owner)->*Member = {true, static_cast<float>(range.min),
                                               static_cast<float>(range.max)};
    };
    property.capture = [](const void* owner, const Property&) -> std::optional<Value> {
        const auto& [given, low, high] = static_cast<const Owner*>(owner)->*Member;
        if (!given) {
            return std::nullopt;
        }
        return low == high ? Value(shortestDouble(low))
                           : Value(Range{shortestDouble(low), shortestDouble(high)});
    };
    return property;
}

} // namespace populace
