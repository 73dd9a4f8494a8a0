#include "world/visit.h"

#include "core/language.h"
#include "schema/describe.h"

namespace populace {

// clang-format off

const Schema& VisitKey::schema() {
    static const Schema rows = {
        row<&VisitKey::time>({.key = "time", .label = say("Time"), .unit = "s", .limits = {0, 1e7},
            .help = say("The time of this keyframe."), .required = true}),
        row<&VisitKey::position>({.key = "position", .label = say("Position"), .unit = "m",
            .help = say("Its position at this time, unless walls or bodies block it."),
            .required = true}),
        row<&VisitKey::heading>({.key = "heading", .label = say("Heading"), .unit = "°",
            .limits = {-3600, 3600}, .help = say("The direction that it faces and looks in.")}),
        row<&VisitKey::gesture>({.key = "gesture", .label = say("Gesture"),
            .help = say("The gesture that it plays at this time."), .names = gestureNames()}),
        row<&VisitKey::mood>({.key = "mood", .label = say("Face"),
            .help = say("Its expression from this time on."), .names = moodNames()}),
        row<&VisitKey::feeds>({.key = "feed", .label = say("Drop food"),
            .help = say("It drops food into the water near it at this time.")}),
    };
    return rows;
}

const Schema& ScriptedVisitor::schema() {
    static const Schema rows = {
        row<&ScriptedVisitor::id>({.key = "id", .label = say("Name"),
            .help = say("The id that feelings and memories refer to it by."), .required = true}),
        row<&ScriptedVisitor::keys>({.key = "keys", .label = say("Keyframes"),
            .help = say("It enters at the first keyframe, moves linearly between them, and stays "
                        "at the last."),
            .required = true}),
    };
    return rows;
}

const Schema& Visit::schema() {
    static const Schema rows = {
        row<&Visit::visitors>({.key = "visitors", .label = say("Visitors"),
            .help = say("The scripted visitors.")}),
    };
    return rows;
}

// clang-format on

} // namespace populace
