#pragma once

#include "schema/property.h"

#include <span>

namespace populace {

/// What a step of a mind does. Servers' saved states hold hashes of these numbers, so a new verb
/// goes last. No other code depends on their order: it asks `verbInfo`.
enum class Verb : std::uint8_t {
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
    Express,
    Set,
    Signal,
    If,
    Else,
    Repeat,
    End,
    Join,
};

/// The one row that describes a verb.
struct VerbInfo {
    enum class Kind : std::uint8_t {
        Steering, ///< Takes time, and at most moves or turns the body.
        Acting,   ///< Takes time, and does more, so a muted mind skips it.
        Instant,
        ControlFlow, ///< Only chooses the next step.
    };

    /// What the step is aimed at.
    enum class Target : std::uint8_t {
        None,
        Place,         ///< A target or a point.
        OptionalPlace, ///< Either, or neither.
        OptionalPoint,
        Someone, ///< A target, which is usually an inhabitant.
        Seat,
        Door,
        Item,
        Activity,
    };

    Verb verb;
    Name name;
    Kind kind;
    Target target = Target::None;
    std::vector<std::string> keys; ///< Those of a `MindAction` that apply to it.
    bool startsGroup = false;      ///< Menus put a separator before it.

    bool takesTime() const { return kind == Kind::Steering || kind == Kind::Acting; }
    bool isControlFlow() const { return kind == Kind::ControlFlow; }
};

/// In the order of `Verb`.
std::span<const VerbInfo> allVerbs();
const VerbInfo& verbInfo(Verb verb);

} // namespace populace
