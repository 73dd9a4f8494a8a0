#include "world/lamp.h"

#include "world/entity_rows.h"
#include "world/id_rows.h"

namespace populace {

// clang-format off
const Schema& Lamp::schema() {
    static const Schema rows = {
        idRow<&Lamp::id>(),
        originalIdRow<&Lamp::originalId>(),
        row<&Lamp::beam>({.key = "kind", .label = say("Kind"),
            .help = say("A point lamp shines all round, and a spot lamp in a cone. Lamps shine "
                        "only in the realistic look."),
            .names = {{"point", say("Point lamp")}, {"spot", say("Spot lamp")}}}),
        positionRow<&Lamp::position>(say("Where the light comes from.")),
        row<&Lamp::heading>({.key = "heading", .label = say("Heading"), .unit = "°",
            .limits = anyAngle, .help = say("The direction that it faces: 0 is +Z, and 90 is +X."),
            .appliesTo = {"spot"}}),
        row<&Lamp::tilt>({.key = "tilt", .label = say("Tilt"), .unit = "°", .limits = {-90, 90},
            .help = say("How far it points down: 0 is level, and 90 is straight down."),
            .appliesTo = {"spot"}}),
        row<&Lamp::halfAngle>({.key = "half_angle", .label = say("Half-angle"), .unit = "°",
            .limits = {1, 90}, .help = say("The angle from the middle of its cone to the edge."),
            .appliesTo = {"spot"}}),
        row<&Lamp::softness>({.key = "softness", .label = say("Soft edge"), .limits = {0, 1},
            .help = say("The share of that angle over which the light fades out."),
            .appliesTo = {"spot"}}),
        row<&Lamp::colour>({.key = "colour", .label = say("Colour"),
            .help = say("The colour of its light.")}),
        row<&Lamp::strength>({.key = "strength", .label = say("Strength"), .limits = {0, 10000},
            .help = say("1 is as bright as sunlight at 1 m, 4 at 2 m, and 100 at 10 m.")}),
        row<&Lamp::range>({.key = "range", .label = say("Range"), .unit = "m",
            .limits = {0.1, 500},
            .help = say("The distance at which its light has faded to nothing.")}),
        row<&Lamp::radius>({.key = "radius", .label = say("Housing radius"), .unit = "m",
            .limits = {0.01, 10},
            .help = say("Nothing this near to it casts a shadow, so it can sit inside a "
                        "lantern.")}),
        folderRow(),
        hiddenRow<&Lamp::hidden>(),
        lockedRow<&Lamp::locked>(),
    };
    return rows;
}
// clang-format on

} // namespace populace
