#pragma once

#include "core/language.h"
#include "core/maths.h"
#include "schema/spread.h"

#include <span>

// The steps that every kind of mind is written in. Each member's meaning is in its row's help.

namespace populace {

enum class Gesture : std::uint8_t;
enum class Mood : std::uint8_t;

enum class Verb : std::uint8_t {
    // These take time.
    Wait,
    GoTo,
    Follow,
    Flee,
    Wander,
    Routine,
    Face,
    LookAt,
    Play,
    MakeGesture,
    Say,
    Sit,
    GetUp,
    Open,
    Close,
    PickUp,
    PutDown,
    Run,
    // These take none.
    Express,
    Set,
    Signal,
    // These only choose the next step.
    If,
    Else,
    Repeat,
    End,
};

struct MindAction {
    Verb verb = Verb::Wait;
    std::string target;
    std::optional<Vec3> point;
    std::string clip;
    Gesture gesture{};
    std::string text;
    Mood expression{};
    std::string variable;
    std::string value;
    std::string signal;
    std::string mind;
    std::string when;
    std::optional<std::uint32_t> times;
    RandomRange distance;
    RandomRange pace;
    RandomRange seconds;
    std::string until;
    bool steadfast = false;

    static const Schema& schema();
};

/// The row of a list of steps.
template <auto Member>
Property stepsRow(const std::string& help) {
    return row<Member>({.key = "steps", .label = say("Steps"), .help = help});
}

/// "Go to the oven".
std::string describeAction(const MindAction& action);

/// For each step, how many loops and branches it is inside. Their own words count as outside.
std::vector<int> nestingDepths(std::span<const MindAction> actions);

} // namespace populace
