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
            .help = say("A prop, an agent, the nearest of a species, or avatars, anyone, focus, "
                        "caller or home."),
            .names = {{"avatars", "avatars"}, {"anyone", "anyone"}, {"focus", "focus"},
                      {"caller", "caller"}, {"home", "home"}},
            .refersTo = {"props", "species", "agents"},
            .openEnded = true}),
        row<&MindAction::point>({.key = "point", .label = sayAs("Point", "a place"), .unit = "m",
            .help = say("A place, if there is no target.")}),
        row<&MindAction::clip>({.key = "clip", .label = say("Clip"),
            .help = say("With none, its stock dance."),
            .refersTo = {"clips"}}),
        row<&MindAction::gesture>({.key = "gesture", .label = say("Gesture"),
            .help = say("Which one it makes."),
            .names = gestureNames()}),
        row<&MindAction::text>({.key = "text", .label = say("Words"),
            .help = say("They are shown over its head.")}),
        row<&MindAction::expression>({.key = "expression", .label = say("Expression"),
            .help = say("It keeps this while it is calm. Neutral gives it its usual one back."),
            .names = moodNames()}),
        row<&MindAction::variable>({.key = "variable", .label = say("Variable"),
            .help = say("One that a mind declares.")}),
        row<&MindAction::value>({.key = "value", .label = sayAs("To", "a variable's new value"),
            .help = say("A formula, such as loaves + 1."), .syntax = Syntax::Formula}),
        row<&MindAction::signal>({.key = "signal", .label = say("Signal"),
            .help = say("A word. For half a second signal(word) holds for the others within the "
                        "distance.")}),
        row<&MindAction::mind>({.key = "mind", .label = say("Mind"),
            .help = say("It runs until it ends."),
            .refersTo = {"minds"}}),
        row<&MindAction::when>({.key = "when", .label = say("Condition"),
            .help = say("A branch is taken if this holds, and a loop goes on while it does."), .syntax = Syntax::Formula}),
        row<&MindAction::times>({.key = "times", .label = say("Times"), .limits = {1, 60000},
            .help = say("With none, and no condition, it repeats for ever.")}),
        randomRangeRow<&MindAction::distance>({.key = "distance", .label = say("Distance"), .unit = "m",
            .limits = {0, 1000},
            .help = say("How near it goes (its tolerance) or follows (1 m), and how far it flees "
                        "(10 m), wanders (5 m) or signals (10 m).")}),
        randomRangeRow<&MindAction::pace>({.key = "pace", .label = say("Pace"), .limits = {0.05, 1},
            .help = say("The share of its top speed that it uses. With none, all of it.")}),
        randomRangeRow<&MindAction::seconds>({.key = "seconds", .label = say("For"), .unit = "s",
            .limits = {0, 86400},
            .help = say("The step ends after this long. Going somewhere has then failed.")}),
        row<&MindAction::until>({.key = "until", .label = say("Until"),
            .help = say("The step ends as soon as this condition holds."),
            .syntax = Syntax::Formula}),
        row<&MindAction::steadfast>({.key = "steadfast", .label = say("Steadfast"),
            .help = say("Feelings do not interrupt this step.")}),
    });
    return rows;
}
// clang-format on

} // namespace populace
