#include "bodies/expression.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace populace {

Expression expressionOf(Mood mood) {
    switch (mood) {
    case Mood::Happy:
        return {.smile = 1,
                .gape = 0.5F,
                .stretch = 0.7F,
                .brows = 0.35F,
                .squint = 0.55F,
                .blush = 0.45F};
    case Mood::Adoring:
        return {.smile = 1,
                .gape = 0.08F,
                .stretch = 0.3F,
                .brows = 0.45F,
                .worry = 0.5F,
                .stare = 0.3F,
                .squint = 0.3F,
                .pupils = 1,
                .blush = 1};
    case Mood::Shy:
        return {.smile = 0.4F,
                .stretch = -0.6F,
                .worry = 0.6F,
                .stare = -0.25F,
                .pupils = 0.3F,
                .blush = 1,
                .droop = 0.8F};
    case Mood::Afraid:
        return {.smile = -0.8F,
                .gape = 0.55F,
                .stretch = 0.6F,
                .brows = 0.7F,
                .worry = 1,
                .stare = 1,
                .pupils = -1};
    case Mood::Angry:
        return {.smile = -0.7F,
                .gape = 0.2F,
                .stretch = 0.2F,
                .brows = -0.7F,
                .worry = -1,
                .stare = -0.25F,
                .squint = 0.35F,
                .pupils = -0.4F};
    case Mood::Surprised:
        return {
            .smile = -0.35F, .gape = 1, .stretch = -0.9F, .brows = 1, .stare = 1, .pupils = -0.4F};
    case Mood::Sad:
        return {.smile = -1,
                .stretch = -0.2F,
                .worry = 1,
                .stare = -0.35F,
                .pupils = 0.4F,
                .droop = 0.6F};
    case Mood::Neutral:
        break;
    }
    return {};
}

Expression mix(const Expression& from, const Expression& to, float fraction) {
    using Numbers = std::array<float, sizeof(Expression) / sizeof(float)>;
    auto mixed = std::bit_cast<Numbers>(from);
    for (std::size_t i = 0; i < mixed.size(); ++i) {
        mixed[i] = std::lerp(mixed[i], std::bit_cast<Numbers>(to)[i], fraction);
    }
    return std::bit_cast<Expression>(mixed);
}

float blinkAt(Random random, double seconds) {
    constexpr double span = 3.7;
    constexpr float length = 0.2F;
    const double index = std::floor(seconds / span);
    const float middle = random[static_cast<std::uint64_t>(std::abs(index))].between(0.4F, 3.3F);
    return std::clamp(1.4F - 2.8F * std::abs(static_cast<float>(seconds - index * span) - middle) /
                                 length,
                      0.F, 1.F);
}

} // namespace populace
