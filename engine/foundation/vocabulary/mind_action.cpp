#include "vocabulary/mind_action.h"

#include "core/language.h"

namespace populace {

namespace {

std::vector<Name> verbNames() {
    std::vector<Name> names;
    for (const VerbInfo& verb : allVerbs()) {
        names.push_back(verb.name);
    }
    return names;
}

/// Makes each row apply to the verbs that list its key.
Schema withVerbs(Schema rows) {
    for (Property& property : rows) {
        for (const VerbInfo& verb : allVerbs()) {
            if (std::ranges::count(verb.keys, property.key) > 0) {
                property.appliesTo.push_back(verb.name.key);
            }
        }
    }
    return rows;
}

} // namespace

// clang-format off
const Schema& MindAction::schema() {
    static const Schema rows = withVerbs({
        row<&MindAction::verb>({.key = "do", .label = say("Do"),
            .help = say("The action, or a loop or a branch."),
            .names = verbNames()}),
        row<&MindAction::target>({.key = "target", .label = say("Target"),
            .help = say("A prop, an inhabitant, the nearest of a species, or avatars, anyone, focus, "
                        "caller or home."),
            .names = {{"avatars", "avatars"}, {"anyone", "anyone"}, {"focus", "focus"},
                      {"caller", "caller"}, {"home", "home"}},
            .refersTo = {"props", "species", "agents"},
            .openEnded = true}),
        row<&MindAction::point>({.key = "point", .label = sayAs("Point", "a place"), .unit = "m",
            .help = say("A place, if there is no target.")}),
        row<&MindAction::clip>({.key = "clip", .label = say("Clip"),
            .help = say("The clip to play. The default is its stock dance."),
            .refersTo = {"clips"}}),
        row<&MindAction::gesture>({.key = "gesture", .label = say("Gesture"),
            .help = say("The gesture to play."),
            .names = gestureNames()}),
        row<&MindAction::text>({.key = "text", .label = say("Words"),
            .help = say("The text shown above its head.")}),
        row<&MindAction::expression>({.key = "expression", .label = say("Expression"),
            .help = say("The facial expression that it keeps while calm. Neutral restores its "
                        "default expression."),
            .names = moodNames()}),
        row<&MindAction::variable>({.key = "variable", .label = say("Variable"),
            .help = say("A variable that a mind declares.")}),
        row<&MindAction::value>({.key = "value", .label = sayAs("To", "a variable's new value"),
            .help = say("A formula, such as loaves + 1."), .syntax = Syntax::Formula}),
        row<&MindAction::signal>({.key = "signal", .label = say("Signal"),
            .help = say("The signal's name. For half a second, signal(name) is true for other "
                        "inhabitants within the distance.")}),
        row<&MindAction::mind>({.key = "mind", .label = say("Mind"),
            .help = say("The mind to run. The step ends when that mind ends."),
            .refersTo = {"minds"}}),
        row<&MindAction::activity>({.key = "activity", .label = say("Activity"),
            .help = say("The activity to join. The step ends when it is done, and fails if the "
                        "inhabitant gives it up."),
            .refersTo = {"activities"}}),
        row<&MindAction::when>({.key = "when", .label = say("Condition"),
            .help = say("A branch is taken if this is true, and a loop continues while it is "
                        "true."), .syntax = Syntax::Formula}),
        row<&MindAction::times>({.key = "times", .label = say("Times"), .limits = {1, 60000},
            .help = say("The number of repeats. With no number and no condition, the loop never "
                        "ends.")}),
        randomRangeRow<&MindAction::distance>({.key = "distance", .label = say("Distance"),
            .unit = "m",
            .limits = {0, 1000},
            .help = say("How near it goes (by default its tolerance) or follows (1 m), and how far "
                        "it flees (10 m), wanders (5 m) or signals (10 m).")}),
        randomRangeRow<&MindAction::pace>({.key = "pace", .label = say("Pace"), .limits = {0.05, 1},
            .help = say("The fraction of its top speed that it uses. The default is 1.")}),
        randomRangeRow<&MindAction::seconds>({.key = "seconds", .label = say("Duration"),
            .unit = "s",
            .limits = {0, 86400},
            .help = say("The step ends after this time. A step that has not reached its "
                        "destination by then fails.")}),
        row<&MindAction::until>({.key = "until", .label = say("Until"),
            .help = say("The step ends as soon as this condition is true."),
            .syntax = Syntax::Formula}),
        row<&MindAction::steadfast>({.key = "steadfast", .label = say("Uninterruptible"),
            .help = say("Feelings do not interrupt this step.")}),
    });
    return rows;
}
// clang-format on

} // namespace populace
