#pragma once

#include "vocabulary/body_language.h"

namespace populace {

/// A facial expression as continuous weights. All zeros is neutral, and 1 is the most that a mood
/// uses.
struct Expression {
    float smile = 0; ///< Below zero, the corners of the mouth go down.
    float gape = 0;
    float stretch = 0; ///< Widens the mouth. Below zero, it purses.
    float brows = 0;   ///< Raises the brows.
    float worry = 0;   ///< Lifts the inner ends of brows and lids. Below zero, it scowls.
    float stare = 0;   ///< Lifts the upper lids. At -1 they are shut.
    float squint = 0;  ///< Lifts the lower lids.
    float pupils = 0;
    float blush = 0;
    float droop = 0; ///< Lowers the head.
};

Expression expressionOf(Mood mood);
Expression mix(const Expression& from, const Expression& to, float fraction);

/// 1 while the lids are shut. Each span of a few seconds has one blink, at a time of its own.
float blinkAt(Random random, double seconds);

} // namespace populace
