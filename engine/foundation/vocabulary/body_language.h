#pragma once

#include "schema/property.h"

#include <cstdint>

// The forms, moods, gestures and dances that a world can name.

namespace populace {

enum class Form : std::uint8_t { Humanoid, Quadruped, Bird, Fish };

enum class Mood : std::uint8_t {
    Neutral,
    Happy,
    Adoring,
    Shy,
    Afraid,
    Angry,
    Surprised,
    Sad,
    Last = Sad
};

enum class Gesture : std::uint8_t { Wave, Bow, Clap, Nod, Point, Speak, Kick, Last = Kick };

// In the order of their enums.
const std::vector<Name>& moodNames();
const std::vector<Name>& gestureNames();

constexpr float gestureSeconds = 2;
constexpr float clapsPerSecond = 3;

/// The stock motions that take the whole body. `Statue` is one still pose.
enum class Dance : std::uint8_t { Sway, Jig, Burst, Statue };

} // namespace populace
