#include "world/navigation_entities.h"

#include "world/entity_rows.h"
#include "world/id_rows.h"

namespace populace {

// clang-format off

const Schema& SpeciesCost::schema() {
    static const Schema rows = {
        row<&SpeciesCost::species>({.key = "species", .label = say("Species"),
            .help = say("The species that this cost is for, with those that extend it."),
            .refersTo = {"species"}, .required = true}),
        row<&SpeciesCost::cost>({.key = "cost", .label = say("Cost"), .limits = {0.1, 1000},
            .help = say("What a metre here is worth to them, in metres of bare ground."),
            .required = true}),
    };
    return rows;
}

const Schema& CostArea::schema() {
    static const Schema rows = {
        idRow<&CostArea::id>(),
        originalIdRow<&CostArea::originalId>(),
        positionRow<&CostArea::position>(say("Its middle. The height picks its floor.")),
        headingRow<&CostArea::heading>(),
        row<&CostArea::shape>({.key = "shape", .label = say("Shape"),
            .help = say("A painted area is a disc round each of its points."),
            .names = {{"rectangle", say("Rectangle")}, {"polygon", say("Polygon")},
                      {"painted", say("Painted")}}}),
        row<&CostArea::size>({.key = "size", .label = say("Size"), .unit = "m",
            .limits = {0.1, 4000},
            .help = say("The width and depth of its area."), .appliesTo = {"rectangle"}}),
        row<&CostArea::points>({.key = "points", .label = say("Points"), .unit = "m",
            .help = say("Its corners, or the centres of its discs, relative to its position and "
                        "heading."),
            .appliesTo = {"polygon", "painted"}}),
        row<&CostArea::brush>({.key = "radius", .label = say("Radius"), .unit = "m",
            .limits = {0.1, 100}, .help = say("The radius of each disc."),
            .appliesTo = {"painted"}}),
        row<&CostArea::cost>({.key = "cost", .label = say("Cost"), .limits = {0.1, 1000},
            .help = say("What a metre here is worth, in metres of bare ground. People prefer an "
                        "area below 1, and shun one above.")}),
        row<&CostArea::costs>({.key = "costs", .label = say("Costs by species"),
            .help = say("Replaces the cost for some species.")}),
        row<&CostArea::colour>({.key = "colour", .label = say("Colour"),
            .help = say("Colours the floor. By default visitors cannot see the area.")}),
        folderRow(),
        hiddenRow<&CostArea::hidden>(),
        lockedRow<&CostArea::locked>(),
    };
    return rows;
}

const Schema& OffMeshLink::schema() {
    static const Schema rows = {
        idRow<&OffMeshLink::id>(),
        originalIdRow<&OffMeshLink::originalId>(),
        row<&OffMeshLink::kind>({.key = "kind", .label = say("Kind"),
            .help = say("An escalator runs one way. A ladder and a lift are taken both ways."),
            .names = {{"ladder", say("Ladder")}, {"escalator", say("Escalator")},
                      {"lift", say("Lift")}}}),
        row<&OffMeshLink::from>({.key = "from", .label = say("From"), .unit = "m",
            .help = say("Where people stand to get on. The height picks the floor."),
            .required = true}),
        row<&OffMeshLink::to>({.key = "to", .label = say("To"), .unit = "m",
            .help = say("Where they get off. The height picks the floor."), .required = true}),
        row<&OffMeshLink::speed>({.key = "speed", .label = say("Speed"), .unit = "m/s",
            .limits = {0.05, 20},
            .help = say("By default 0.5 on a ladder, 0.65 on an escalator and 1 in a lift.")}),
        row<&OffMeshLink::wait>({.key = "wait", .label = say("Stop"), .unit = "s",
            .limits = {2, 600}, .help = say("How long the lift stays at each end."),
            .appliesTo = {"lift"}}),
        folderRow(),
        hiddenRow<&OffMeshLink::hidden>(),
        lockedRow<&OffMeshLink::locked>(),
    };
    return rows;
}

// clang-format on

std::vector<Vec2> CostArea::worldPoints() const {
    const Vec2 half = size / 2.F;
    std::vector<Vec2> placed =
        shape == Outline::Rectangle
            ? std::vector<Vec2>{-half, {-half.x, half.y}, half, {half.x, -half.y}}
            : points;
    for (Vec2& point : placed) {
        point = onGround(position) + fromBody(point, direction(radians(heading)));
    }
    return placed;
}

} // namespace populace
