#include "vocabulary/deed.h"

#include <fmt/core.h>

namespace populace {

// clang-format off
const Schema& Deed::schema() {
    static const std::vector<std::string> lasting =
        {"wait", "go_to", "follow", "flee", "wander", "routine", "look_at", "play", "say", "run"};
    static const Schema rows = {
        row<&Deed::verb>({.key = "do", .label = "Do", .help = "The action, or a loop or a branch.",
            .names = {{"wait", "Wait"}, {"go_to", "Go to"}, {"follow", "Follow"}, {"flee", "Flee"},
                      {"wander", "Wander"}, {"routine", "Do its routine"}, {"face", "Face"},
                      {"look_at", "Look at"}, {"play", "Play a clip"}, {"gesture", "Gesture"},
                      {"say", "Say"}, {"sit", "Sit on"}, {"get_up", "Get up"}, {"open", "Open"},
                      {"close", "Close"}, {"pick_up", "Pick up"}, {"put_down", "Carry and put down"},
                      {"run", "Run a mind"}, {"express", "Set its expression"},
                      {"set", "Set a variable"}, {"signal", "Signal"}, {"if", "If"},
                      {"else", "Otherwise"}, {"repeat", "Repeat"}, {"end", "End"}}}),
        row<&Deed::target>({.key = "target", .label = "Target",
            .help = "A prop, an agent, the nearest of a species, or avatars, anyone, focus, caller or home.",
            .names = {{"avatars", "avatars"}, {"anyone", "anyone"}, {"focus", "focus"},
                      {"caller", "caller"}, {"home", "home"}},
            .refersTo = {"props", "species", "agents"},
            .appliesTo = {"go_to", "follow", "flee", "face", "look_at", "sit", "open", "close",
                          "pick_up", "put_down"},
            .openEnded = true}),
        row<&Deed::point>({.key = "point", .label = "Point", .unit = "m",
            .help = "A place, if there is no target.",
            .appliesTo = {"go_to", "flee", "wander", "face", "look_at", "put_down"}}),
        row<&Deed::clip>({.key = "clip", .label = "Clip", .help = "With none, its stock dance.",
            .refersTo = {"clips"}, .appliesTo = {"play"}}),
        row<&Deed::gesture>({.key = "gesture", .label = "Gesture", .help = "Which one it makes.",
            .names = {{"wave", "Wave"}, {"bow", "Bow"}, {"clap", "Clap"}, {"nod", "Nod"},
                      {"point", "Point"}, {"speak", "Speak"}, {"kick", "Kick"}},
            .appliesTo = {"gesture"}}),
        row<&Deed::text>({.key = "text", .label = "Words", .help = "They are shown over its head.",
            .appliesTo = {"say"}}),
        row<&Deed::expression>({.key = "expression", .label = "Expression",
            .help = "It keeps this while it is calm. Neutral gives it its usual one back.",
            .names = {{"neutral", "Neutral"}, {"happy", "Happy"}, {"adoring", "Adoring"},
                      {"shy", "Shy"}, {"afraid", "Afraid"}, {"angry", "Angry"},
                      {"surprised", "Surprised"}, {"sad", "Sad"}},
            .appliesTo = {"express"}}),
        row<&Deed::variable>({.key = "variable", .label = "Variable",
            .help = "One that a mind declares.", .appliesTo = {"set"}}),
        row<&Deed::value>({.key = "value", .label = "To", .help = "A formula, such as loaves + 1.",
            .appliesTo = {"set"}}),
        row<&Deed::signal>({.key = "signal", .label = "Signal",
            .help = "A word. For half a second signal(word) holds for the others within the distance.",
            .appliesTo = {"signal"}}),
        row<&Deed::mind>({.key = "mind", .label = "Mind", .help = "It runs until it ends.",
            .refersTo = {"minds"}, .appliesTo = {"run"}}),
        row<&Deed::when>({.key = "when", .label = "Condition",
            .help = "A branch is taken if this holds, and a loop goes on while it does.",
            .appliesTo = {"if", "repeat"}}),
        row<&Deed::times>({.key = "times", .label = "Times", .limits = {1, 60000},
            .help = "With none, and no condition, it repeats for ever.", .appliesTo = {"repeat"}}),
        spreadRow<&Deed::distance>({.key = "distance", .label = "Distance", .unit = "m",
            .limits = {0, 1000},
            .help = "How near it goes (its tolerance) or follows (1 m), and how far it flees (10 m), "
                    "wanders (5 m) or signals (10 m).",
            .appliesTo = {"go_to", "follow", "flee", "wander", "signal"}}),
        spreadRow<&Deed::pace>({.key = "pace", .label = "Pace", .limits = {0.05, 1},
            .help = "The share of its top speed that it uses. With none, all of it.",
            .appliesTo = {"go_to", "follow", "flee", "wander", "sit", "open", "close", "pick_up",
                          "put_down"}}),
        spreadRow<&Deed::seconds>({.key = "seconds", .label = "For", .unit = "s",
            .limits = {0, 86400},
            .help = "The step ends after this long. Going somewhere has then failed.",
            .appliesTo = lasting}),
        row<&Deed::until>({.key = "until", .label = "Until",
            .help = "The step ends as soon as this condition holds.", .appliesTo = lasting}),
        row<&Deed::steadfast>({.key = "steadfast", .label = "Steadfast",
            .help = "Feelings do not interrupt this step.",
            .appliesTo = {"wait", "go_to", "follow", "flee", "wander", "routine", "face", "look_at",
                          "play", "gesture", "say", "sit", "get_up", "open", "close", "pick_up",
                          "put_down", "run"}}),
    };
    return rows;
}
// clang-format on

} // namespace populace
