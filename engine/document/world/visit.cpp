#include "world/visit.h"

#include "core/language.h"
#include "schema/describe.h"

namespace populace {

// clang-format off

const Schema& VisitKey::schema() {
    static const Schema rows = {
        row<&VisitKey::time>({.key = "time", .label = say("Time"), .unit = "s", .limits = {0, 1e7},
            .help = say("When the visitor is here."), .required = true}),
        row<&VisitKey::position>({.key = "position", .label = say("Position"), .unit = "m",
            .help = say("Where it is, unless walls or bodies have held it up."), .required = true}),
        row<&VisitKey::heading>({.key = "heading", .label = say("Heading"), .unit = "°",
            .limits = {-3600, 3600}, .help = say("The way that it faces and looks.")}),
        row<&VisitKey::gesture>({.key = "gesture", .label = say("Gesture"),
            .help = say("It makes this at this time."), .names = gestureNames()}),
        row<&VisitKey::mood>({.key = "mood", .label = say("Face"),
            .help = say("Its expression from this time on."), .names = moodNames()}),
    };
    return rows;
}

const Schema& ScriptedVisitor::schema() {
    static const Schema rows = {
        row<&ScriptedVisitor::id>({.key = "id", .label = say("Name"),
            .help = say("What feelings and memories know it by."), .required = true}),
        row<&ScriptedVisitor::keys>({.key = "keys", .label = say("Keys"),
            .help = say("It enters at the first, moves evenly between them, and stays at the "
                        "last."),
            .required = true}),
    };
    return rows;
}

const Schema& Visit::schema() {
    static const Schema rows = {
        row<&Visit::visitors>({.key = "visitors", .label = say("Visitors"),
            .help = say("Who comes.")}),
    };
    return rows;
}

// clang-format on

} // namespace populace
