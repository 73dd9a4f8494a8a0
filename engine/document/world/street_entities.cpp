#include "world/street_entities.h"

#include "world/entities.h"
#include "world/entity_rows.h"
#include "world/id_rows.h"

namespace populace {

// clang-format off
namespace {

template <class Owner>
Property patchSizeRow(std::vector<std::string> appliesTo = {}) {
    return row<&FloorPatch::size, Owner>({.key = "size", .label = say("Size"), .unit = "m",
        .limits = {0.1, 4000}, .help = say("The width and depth of its area."),
        .appliesTo = std::move(appliesTo)});
}

template <auto Member>
Property walkersRow() {
    return row<Member>({.key = "species", .label = say("Species"),
        .help = say("The species of its people. They flock only if it sets a weight when calm."),
        .refersTo = {"species"}});
}

template <auto Member>
Property scheduleRow() {
    return row<Member>({.key = "schedule", .label = say("Schedule"),
        .help = say("How busy it is through the day. It changes evenly between these times.")});
}

Property durationRow() {
    Property property = randomRangeRow<&Activity::seconds>({.key = "seconds",
        .label = say("Duration"), .unit = "s", .limits = {0.1, 86400},
        .help = say("How long each person takes over it. From a range, each draws its own.")});
    property.defaultValue = double{Activity().seconds.low};
    return property;
}

} // namespace

const Schema& CrowdSource::schema() {
    static const Schema rows = {
        idRow<&CrowdSource::id>(),
        originalIdRow<&CrowdSource::originalId>(),
        walkersRow<&CrowdSource::species>(),
        positionRow<&FloorPatch::position, CrowdSource>(
            say("Its middle. The height picks its floor.")),
        headingRow<&FloorPatch::heading, CrowdSource>(),
        patchSizeRow<CrowdSource>(),
        row<&CrowdSource::rate>({.key = "rate", .label = say("Arrival rate"), .unit = "/s",
            .limits = {0, 1000}, .help = say("How many come each second, on average.")}),
        row<&CrowdSource::to>({.key = "to", .label = say("Destinations"),
            .help = say("The sinks that its people go to, by their weights. By default, any sink "
                        "that it does not overlap. With none, they stay and follow their "
                        "routine."),
            .refersTo = {"sinks"}}),
        inGroupsRow<&CrowdSource::inGroups>(),
        groupsRow<&CrowdSource::groups>(),
        row<&CrowdSource::burstEvery>({.key = "burst_every", .label = say("Burst every"),
            .unit = "s", .limits = {0, 86400},
            .help = say("They come only in bursts this far apart, as from a train, at the same "
                        "average rate. 0 is a steady flow.")}),
        row<&CrowdSource::burstLasts>({.key = "burst_lasts", .label = say("Burst length"),
            .unit = "s", .limits = {0.1, 86400}, .help = say("How long each burst lasts.")}),
        scheduleRow<&CrowdSource::schedule>(),
        row<&CrowdSource::filled>({.key = "filled", .label = say("Starts in full flow"),
            .help = say("A run begins with people already on their way to the sinks.")}),
        row<&CrowdSource::limit>({.key = "limit", .label = say("Limit"), .limits = {1, maxAgents},
            .help = say("The most of its people that can be in the world at once. The default "
                        "leaves ample room for its rate and their trips, or is 2,000 with no "
                        "sink.")}),
        folderRow(),
        hiddenRow<&CrowdSource::hidden>(),
        lockedRow<&CrowdSource::locked>(),
    };
    return rows;
}

const Schema& CrowdSink::schema() {
    static const Schema rows = {
        idRow<&CrowdSink::id>(),
        originalIdRow<&CrowdSink::originalId>(),
        positionRow<&FloorPatch::position, CrowdSink>(
            say("Its middle. The height picks its floor.")),
        headingRow<&FloorPatch::heading, CrowdSink>(),
        patchSizeRow<CrowdSink>(),
        row<&CrowdSink::weight>({.key = "weight", .label = say("Weight"), .limits = {0.001, 1000},
            .help = say("How often it is chosen, against a source's other sinks.")}),
        folderRow(),
        hiddenRow<&CrowdSink::hidden>(),
        lockedRow<&CrowdSink::locked>(),
    };
    return rows;
}

const Schema& Walkway::schema() {
    static const Schema rows = {
        idRow<&Walkway::id>(),
        originalIdRow<&Walkway::originalId>(),
        walkersRow<&Walkway::species>(),
        positionRow<&Walkway::position>(say("The origin of its points.")),
        headingRow<&Walkway::heading>(),
        row<&Walkway::points>({.key = "points", .label = say("Points"), .unit = "m",
            .help = say("Its centre line, relative to its position and heading. People come and "
                        "go at its two ends.")}),
        row<&Walkway::width>({.key = "width", .label = say("Width"), .unit = "m",
            .limits = {0.5, 200}, .help = say("People spread over this width, where there is room.")}),
        row<&Walkway::density>({.key = "density", .label = say("Density"), .unit = "/m²",
            .limits = {0, 2}, .help = say("People on it per square metre.")}),
        row<&Walkway::oneWay>({.key = "one_way", .label = say("One way"),
            .help = say("Everyone walks from its first point to its last.")}),
        inGroupsRow<&Walkway::inGroups>(),
        groupsRow<&Walkway::groups>(),
        scheduleRow<&Walkway::schedule>(),
        folderRow(),
        hiddenRow<&Walkway::hidden>(),
        lockedRow<&Walkway::locked>(),
    };
    return rows;
}

const Schema& ActivitySlot::schema() {
    static const Schema rows = {
        row<&ActivitySlot::position>({.key = "position", .label = say("Position"), .unit = "m",
            .help = say("Where one person stands, relative to the activity's position and "
                        "heading.")}),
        row<&ActivitySlot::heading>({.key = "heading", .label = say("Heading"), .unit = "°",
            .limits = anyAngle,
            .help = say("The direction that it faces, relative to the activity's heading.")}),
    };
    return rows;
}

const Schema& Activity::schema() {
    static const Schema rows = {
        idRow<&Activity::id>(),
        originalIdRow<&Activity::originalId>(),
        row<&Activity::kind>({.key = "kind", .label = say("Kind"),
            .help = say("What people do here."),
            .names = {{"queue", say("Queue")}, {"sit", say("Sit")}, {"talk", say("Talk")},
                      {"watch", say("Watch")}, {"custom", say("Custom")}}}),
        positionRow<&FloorPatch::position, Activity>(
            say("The middle of its area. In a queue, where the one who is served stands.")),
        headingRow<&FloorPatch::heading, Activity>(),
        patchSizeRow<Activity>({"sit", "talk", "watch"}),
        durationRow(),
        row<&Activity::counters>({.key = "counters", .label = say("Counters"), .limits = {1, 32},
            .help = say("How many are served at once, side by side, from the one line."),
            .appliesTo = {"queue"}}),
        row<&Activity::line>({.key = "line", .label = say("Line"), .unit = "m",
            .help = say("The points that the line runs through, relative to the position and "
                        "heading. Beyond them it runs straight on, and bends at walls."),
            .appliesTo = {"queue"}}),
        row<&Activity::longest>({.key = "longest", .label = say("Longest line"),
            .limits = {1, 1000}, .help = say("One who finds this many waiting does not join."),
            .appliesTo = {"queue"}}),
        row<&Activity::patience>({.key = "patience", .label = say("Patience"), .unit = "s",
            .limits = {1, 86400},
            .help = say("How long one waits before giving up. The default is 300 s in a queue, "
                        "and 20 s for someone to talk to."),
            .appliesTo = {"queue", "talk"}}),
        row<&Activity::performer>({.key = "performer", .label = say("Performer"),
            .help = say("Those in the area stand round this inhabitant. With none they face along the "
                        "heading, as at a shop window."),
            .refersTo = {"agents"}, .appliesTo = {"watch"}}),
        row<&Activity::slots>({.key = "slots", .label = say("Slots"),
            .help = say("Its places, each for one person. The default is one at its position."),
            .appliesTo = {"custom"}}),
        row<&Activity::clip>({.key = "clip", .label = say("Clip"),
            .help = say("The clip that people loop there. With none they stand."),
            .refersTo = {"clips"}, .appliesTo = {"custom"}}),
        row<&Activity::plugin>({.key = "plugin", .label = say("Plugin"),
            .help = say("Lays out the slots, and moves those who are in them."),
            .refersTo = {"activities"}, .appliesTo = {"custom"}}),
        row<&Activity::opens>({.key = "opens", .label = say("Opens at"), .unit = "h",
            .limits = {0, 24}, .help = say("The time of day from which people take it up.")}),
        row<&Activity::closes>({.key = "closes", .label = say("Closes at"), .unit = "h",
            .limits = {0, 24},
            .help = say("The time of day at which those who have not begun give it up.")}),
        folderRow(),
        hiddenRow<&Activity::hidden>(),
        lockedRow<&Activity::locked>(),
    };
    return rows;
}
// clang-format on

// Our sine is not exact, so a heading of 0 skips the rotation to avoid drift.
Vec2 FloorPatch::toWorld(Vec2 own) const {
    return onGround(position) + (heading == 0 ? own : fromBody(own, direction(radians(heading))));
}

Vec2 FloorPatch::toLocal(Vec2 place) const {
    const Vec2 offset = place - onGround(position);
    return heading == 0 ? offset : fromBody(offset, direction(-radians(heading)));
}

bool FloorPatch::contains(Vec2 place, float margin) const {
    const Vec2 beyond = glm::abs(toLocal(place)) - size / 2.F;
    return beyond.x <= margin && beyond.y <= margin;
}

Vec2 FloorPatch::drawPlace(Random random, float inset) const {
    return toWorld(Vec2(random[0].between(-1, 1), random[1].between(-1, 1)) *
                   glm::max(size / 2.F - inset, 0.F));
}

std::array<Vec2, 4> FloorPatch::corners() const {
    const Vec2 half = size / 2.F;
    return {toWorld(-half), toWorld({-half.x, half.y}), toWorld(half), toWorld({half.x, -half.y})};
}

std::vector<Vec3> Walkway::worldPoints() const {
    const FloorPatch axes{position, heading};
    std::vector<Vec3> placed = points;
    for (Vec3& point : placed) {
        point = atHeight(axes.toWorld(onGround(point)), position.y + point.y);
    }
    return placed;
}

float Walkway::length() const {
    float sum = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        sum += glm::length(onGround(points[i] - points[i - 1]));
    }
    return sum;
}

Vec2 Activity::counterAt(std::uint32_t index) const {
    constexpr float pitch = 1.6F;
    return {pitch * (static_cast<float>(index) - static_cast<float>(counters - 1) / 2), 0};
}

} // namespace populace
