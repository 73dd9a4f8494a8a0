#pragma once

#include "core/language.h"
#include "core/maths.h"
#include "schema/random_range.h"
#include "vocabulary/body_language.h"
#include "vocabulary/verbs.h"

#include <span>

// The actions that every kind of mind is written in. Each member is documented by its schema row's
// help.

namespace populace {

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
    std::string activity;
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

/// Describes an action for the user, such as "Go to the oven".
std::string describeAction(const MindAction& action);

/// The nesting depth of each step in loops and branches. `if`, `else`, `repeat` and `end` have the
/// depth of the enclosing block.
std::vector<int> nestingDepths(std::span<const MindAction> actions);

} // namespace populace
