#include "vocabulary/mind_action.h"

#include "core/language.h"

namespace populace {

// clang-format off
namespace {

std::vector<Name> verbNames() {
    return {{"wait", say("Wait")}, {"go_to", say("Go to")}, {"follow", say("Follow")},
            {"flee", say("Flee")}, {"wander", say("Wander")},
            {"routine", say("Do its routine")}, {"face", sayAs("Face", "to turn toward")},
            {"look_at", say("Look at")}, {"play", say("Play a clip")},
            {"gesture", say("Gesture")}, {"say", say("Say")}, {"sit", say("Sit on")},
            {"get_up", say("Get up")}, {"open", say("Open")}, {"close", say("Close")},
            {"pick_up", say("Pick up")}, {"put_down", say("Carry and put down")},
            {"run", say("Run a mind")}, {"express", say("Set its expression")},
            {"set", say("Set a variable")}, {"signal", say("Signal")}, {"if", say("If")},
            {"else", say("Otherwise")}, {"repeat", say("Repeat")}, {"end", say("End")}};
}

} // namespace

const Schema& MindAction::schema() {
    static const std::vector<std::string> lasting =
        {"wait", "go_to", "follow", "flee", "wander", "routine", "look_at", "play", "say", "run"};
    static const Schema rows = {
        row<&MindAction::verb>({.key = "do", .label = say("Do"),
            .help = say("The action, or a loop or a branch."),
            .names = verbNames()}),
        row<&MindAction::target>({.key = "target", .label = say("Target"),
            .help = say("A prop, an agent, the nearest of a species, or avatars, anyone, focus, "
                        "caller or home."),
            .names = {{"avatars", "avatars"}, {"anyone", "anyone"}, {"focus", "focus"},
                      {"caller", "caller"}, {"home", "home"}},
            .refersTo = {"props", "species", "agents"},
            .appliesTo = {"go_to", "follow", "flee", "face", "look_at", "sit", "open", "close",
                          "pick_up", "put_down"},
            .openEnded = true}),
        row<&MindAction::point>({.key = "point", .label = sayAs("Point", "a place"), .unit = "m",
            .help = say("A place, if there is no target."),
            .appliesTo = {"go_to", "flee", "wander", "face", "look_at", "put_down"}}),
        row<&MindAction::clip>({.key = "clip", .label = say("Clip"),
            .help = say("With none, its stock dance."),
            .refersTo = {"clips"}, .appliesTo = {"play"}}),
        row<&MindAction::gesture>({.key = "gesture", .label = say("Gesture"),
            .help = say("Which one it makes."),
            .names = {{"wave", say("Wave")}, {"bow", say("Bow")}, {"clap", say("Clap")},
                      {"nod", say("Nod")}, {"point", say("Point")}, {"speak", say("Speak")},
                      {"kick", say("Kick")}},
            .appliesTo = {"gesture"}}),
        row<&MindAction::text>({.key = "text", .label = say("Words"),
            .help = say("They are shown over its head."),
            .appliesTo = {"say"}}),
        row<&MindAction::expression>({.key = "expression", .label = say("Expression"),
            .help = say("It keeps this while it is calm. Neutral gives it its usual one back."),
            .names = {{"neutral", say("Neutral")}, {"happy", say("Happy")},
                      {"adoring", say("Adoring")}, {"shy", say("Shy")}, {"afraid", say("Afraid")},
                      {"angry", say("Angry")}, {"surprised", say("Surprised")},
                      {"sad", say("Sad")}},
            .appliesTo = {"express"}}),
        row<&MindAction::variable>({.key = "variable", .label = say("Variable"),
            .help = say("One that a mind declares."), .appliesTo = {"set"}}),
        row<&MindAction::value>({.key = "value", .label = sayAs("To", "a variable's new value"),
            .help = say("A formula, such as loaves + 1."),
            .appliesTo = {"set"}, .syntax = Syntax::Formula}),
        row<&MindAction::signal>({.key = "signal", .label = say("Signal"),
            .help = say("A word. For half a second signal(word) holds for the others within the "
                        "distance."),
            .appliesTo = {"signal"}}),
        row<&MindAction::mind>({.key = "mind", .label = say("Mind"),
            .help = say("It runs until it ends."),
            .refersTo = {"minds"}, .appliesTo = {"run"}}),
        row<&MindAction::when>({.key = "when", .label = say("Condition"),
            .help = say("A branch is taken if this holds, and a loop goes on while it does."),
            .appliesTo = {"if", "repeat"}, .syntax = Syntax::Formula}),
        row<&MindAction::times>({.key = "times", .label = say("Times"), .limits = {1, 60000},
            .help = say("With none, and no condition, it repeats for ever."),
            .appliesTo = {"repeat"}}),
        randomRangeRow<&MindAction::distance>({.key = "distance", .label = say("Distance"), .unit = "m",
            .limits = {0, 1000},
            .help = say("How near it goes (its tolerance) or follows (1 m), and how far it flees "
                        "(10 m), wanders (5 m) or signals (10 m)."),
            .appliesTo = {"go_to", "follow", "flee", "wander", "signal"}}),
        randomRangeRow<&MindAction::pace>({.key = "pace", .label = say("Pace"), .limits = {0.05, 1},
            .help = say("The share of its top speed that it uses. With none, all of it."),
            .appliesTo = {"go_to", "follow", "flee", "wander", "sit", "open", "close", "pick_up",
                          "put_down"}}),
        randomRangeRow<&MindAction::seconds>({.key = "seconds", .label = say("For"), .unit = "s",
            .limits = {0, 86400},
            .help = say("The step ends after this long. Going somewhere has then failed."),
            .appliesTo = lasting}),
        row<&MindAction::until>({.key = "until", .label = say("Until"),
            .help = say("The step ends as soon as this condition holds."), .appliesTo = lasting,
            .syntax = Syntax::Formula}),
        row<&MindAction::steadfast>({.key = "steadfast", .label = say("Steadfast"),
            .help = say("Feelings do not interrupt this step."),
            .appliesTo = {"wait", "go_to", "follow", "flee", "wander", "routine", "face", "look_at",
                          "play", "gesture", "say", "sit", "get_up", "open", "close", "pick_up",
                          "put_down", "run"}}),
    };
    return rows;
}
// clang-format on

} // namespace populace
