#include "sim/street/activity_setup.h"

#include "props/grandstand.h"
#include "schema/lookup.h"
#include "sdk/plugins.h"
#include "sim/minds/interactive_props.h"
#include "sim/perception/senses.h"
#include "world/original_ids.h"

namespace populace {
namespace {

constexpr std::size_t maxSpotsInActivity = 5000;
/// How far behind a seat's front edge the hips are.
constexpr float seatDepth = 0.14F;

/// Lays out the spots of one activity.
class SpotLayout {
public:
    SpotLayout(State& state, PlacedActivity& activity)
        : state_(state), scenery_(*state.scenery), activity_(activity),
          heading_(radians(activity.heading)) {}

    void layOut() {
        switch (activity_.kind) {
        case ActivityType::Queue:
            addCounters();
            traceLine();
            break;
        case ActivityType::Sit:
            for (std::int32_t index = 0; index < std::ssize(state_.street.spots); ++index) {
                if (state_.street.spot(index).isSeatIn(activity_)) {
                    activity_.spots.push_back(index);
                }
            }
            break;
        case ActivityType::Talk:
            addCircles();
            break;
        case ActivityType::Watch:
            activity_.watched =
                activity_.performer.empty() ? nobody : state_.find(activity_.performer);
            activity_.watched == nobody ? addWindowRows() : addAudienceRings();
            break;
        case ActivityType::Custom:
            addSlots();
            break;
        }
    }

private:
    /// Where a body of this radius stands on the activity's floor, unless it has no room.
    std::optional<Vec3> freeFloorAt(Vec2 place, float radius) const {
        const BodyCylinder body =
            standingAt({.radius = radius}, place, activity_.position.y, scenery_);
        return scenery_.isFree(body) && std::abs(body.position.y - activity_.position.y) < 1.5F
                   ? std::optional(body.position)
                   : std::nullopt;
    }

    void add(const Vec3& position, float heading, float penalty = 0) {
        activity_.spots.push_back(static_cast<std::int32_t>(state_.street.spots.size()));
        state_.street.spots.push_back({position, wrapped(heading), penalty});
    }

    /// What the author placed is moved to the nearest room, and never left out.
    void addAuthored(Vec2 own, float heading) {
        add(freePlaceNear(Body(), atHeight(activity_.toWorld(own), activity_.position.y), scenery_)
                .position,
            heading);
    }

    bool isFull() const { return activity_.spots.size() >= maxSpotsInActivity; }

    void addCounters() {
        for (std::uint32_t counter = 0; counter < activity_.counters; ++counter) {
            addAuthored(activity_.counterAt(counter), heading_);
        }
    }

    /// The next point of a line that goes on as straight as the scenery lets it.
    std::optional<Vec3> continueLine(const Vec3& end, Vec2& course) const {
        constexpr int mostTurns = 8;
        const BodyCylinder body{end, Body().radius, Body().height};
        for (int turn = 0; turn <= 2 * mostTurns; ++turn) {
            const int steps = (turn + 1) / 2 * (turn % 2 == 0 ? -1 : 1);
            const Vec2 tried = fromBody(direction(radians(15) * static_cast<float>(steps)), course);
            const Vec2 next = onGround(end) + tried * PlacedActivity::lineStep;
            if (const auto height = scenery_.heightAfter(body, next);
                height && scenery_.heightAfter(body, next + 0.6F * tried, Leeway::Full)) {
                course = tried;
                return atHeight(next, *height);
            }
        }
        return std::nullopt;
    }

    void traceLine() {
        const float length = static_cast<float>(activity_.longest + 2 * maxGroupSize);
        std::vector<Vec3>& line = activity_.waitingLine;
        line = {
            freePlaceNear(Body(),
                          atHeight(activity_.toWorld(activity_.headOfLine()), activity_.position.y),
                          scenery_)
                .position};
        Vec2 course = -direction(heading_);
        auto drawn = activity_.line.begin();
        while (static_cast<float>(line.size()) * PlacedActivity::lineStep < length) {
            while (drawn != activity_.line.end() &&
                   glm::distance(activity_.toWorld(*drawn), onGround(line.back())) < 0.7F) {
                ++drawn;
            }
            if (drawn != activity_.line.end()) {
                course = glm::normalize(activity_.toWorld(*drawn) - onGround(line.back()));
            }
            const std::optional<Vec3> next = continueLine(line.back(), course);
            if (!next) {
                return;
            }
            line.push_back(*next);
        }
    }

    /// Calls `visit` with the middles of cells that tile the area, from its front to its back.
    void forEachCell(Vec2 pitch, const auto& visit) const {
        const glm::ivec2 counts = glm::clamp(glm::ivec2(activity_.size / pitch), 1, 200);
        for (int row = 0; row < counts.y; ++row) {
            for (int column = 0; column < counts.x && !isFull(); ++column) {
                visit((0.5F - (Vec2(column, row) + 0.5F) / Vec2(counts)) * activity_.size, row);
            }
        }
    }

    void addCircles() {
        constexpr float pitch = 3.8F;
        constexpr float clearRadius = 1.3F;
        constexpr std::uint64_t attempts = 6;
        Random random = state_.random[originalIdOf(activity_)];
        forEachCell(Vec2(pitch), [&](Vec2 middle, int /*row*/) {
            for (std::uint64_t attempt = 0; attempt < attempts; ++attempt) {
                random = random[attempt];
                const Vec2 jitter(random[0].between(-0.5F, 0.5F), random[1].between(-0.5F, 0.5F));
                if (const auto centre =
                        freeFloorAt(activity_.toWorld(middle + jitter), clearRadius)) {
                    add(*centre, 0);
                    return;
                }
            }
        });
        if (activity_.spots.empty()) {
            addTightCircles();
        }
    }

    /// Among furniture, a circle goes wherever a few can stand close together.
    void addTightCircles() {
        constexpr float clearRadius = 0.8F;
        constexpr float spacing = 2.6F;
        forEachCell(Vec2(0.25F), [&](Vec2 middle, int /*row*/) {
            const auto centre = freeFloorAt(activity_.toWorld(middle), clearRadius);
            if (centre && std::ranges::none_of(activity_.spots, [&](std::int32_t spot) {
                    return glm::distance(state_.street.spot(spot).position, *centre) < spacing;
                })) {
                add(*centre, 0);
            }
        });
    }

    void addWindowRows() {
        forEachCell({0.85F, 1}, [&](Vec2 middle, int row) {
            if (const auto place = freeFloorAt(activity_.toWorld(middle), Body().radius)) {
                add(*place, heading_, 6 * static_cast<float>(row));
            }
        });
    }

    /// The front ring fills first, from the side that the performer faces.
    void addAudienceRings() {
        constexpr float nearest = 2.4F;
        constexpr float pitch = 0.95F;
        constexpr int mostRings = 40;
        const RoutineSettings& stage = state_.routines[activity_.watched];
        const Vec3 eye(0, eyeLevel * Body().height, 0);
        for (int ring = 0; ring < mostRings; ++ring) {
            const float radius = nearest + 1.1F * static_cast<float>(ring);
            const auto places = static_cast<int>(2 * pi * radius / pitch);
            for (int index = 0; index < places && !isFull(); ++index) {
                const float aside =
                    wrapped(2 * pi * (static_cast<float>(index) + 0.5F * static_cast<float>(ring)) /
                            static_cast<float>(places));
                const Vec2 spot =
                    onGround(stage.home) + direction(stage.homeHeading + aside) * radius;
                const auto place =
                    activity_.contains(spot) ? freeFloorAt(spot, Body().radius) : std::nullopt;
                if (place && scenery_.findOccluder(*place + eye, stage.home + eye) == nullptr) {
                    add(*place, stage.homeHeading + aside + pi,
                        7 * static_cast<float>(ring) + 2.5F * square(aside));
                }
            }
        }
    }

    void addSlots() {
        std::vector<SlotPlacement> slots;
        if (activity_.behaviour != nullptr) {
            slots = activity_.behaviour->slots(activity_.behaviourSettings.get());
        } else {
            for (const ActivitySlot& slot : activity_.slots) {
                slots.push_back({slot.position, slot.heading});
            }
        }
        slots.resize(std::clamp<std::size_t>(slots.size(), 1, maxSpotsInActivity));
        for (const SlotPlacement& slot : slots) {
            addAuthored(slot.position, heading_ + radians(slot.heading));
        }
    }

    State& state_;
    const Scenery& scenery_;
    PlacedActivity& activity_;
    float heading_;
};

} // namespace

std::vector<Spot> seatsOf(const State& state, const World& world) {
    std::vector<Spot> spots;
    for (std::int32_t index = 0; const InteractiveProp& prop : state.minds.props) {
        for (std::uint32_t place = 0; prop.use == PropUse::Seat && place < seatSlotCount(prop);
             ++place) {
            const Vec3 seat = seatSlotPosition(prop, place);
            spots.push_back({.position = prop.toWorld({seat.x, 0, prop.high.z}),
                             .heading = prop.heading,
                             .seat = prop.toWorld(seat),
                             .baseHeight = prop.position.y,
                             .prop = index,
                             .propSlot = place});
        }
        ++index;
    }
    for (const Handle handle : inOriginalOrder(world, {Kind::Prop})) {
        const Record& record = *world.find(handle);
        if (!equalsIgnoringCase(record.text(keyOf<&Prop::shape>()),
                                choiceKey<&Prop::shape>(Shape::Grandstand))) {
            continue;
        }
        const auto prop = resolve<Prop>(record, state.random[originalIdOf(record)]);
        const InteractiveProp axes{.position = prop.position, .heading = radians(prop.heading)};
        for (const auto& [edge, floor] : seatsOfGrandstand(prop)) {
            spots.push_back({.position = axes.toWorld({edge.x, floor, edge.z}),
                             .heading = axes.heading,
                             .seat = axes.toWorld(edge - Vec3(0, 0, seatDepth)),
                             .baseHeight = prop.position.y});
        }
    }
    // A seat with no room in front of it, as at a wall or a table, cannot be used.
    std::erase_if(spots, [&](Spot& spot) {
        const Body body{.radius = 0.22F};
        const Vec3 place = spot.placeFor(Body().radius);
        const BodyCylinder sitter = standingAt(body, onGround(place), place.y, *state.scenery);
        spot.position.y = sitter.position.y;
        return !state.scenery->isFree(sitter);
    });
    return spots;
}

void loadActivities(State& state, const Project& project) {
    const World& world = project.world;
    for (const Handle handle : inOriginalOrder(world, {Kind::Activity})) {
        const Record& record = *world.find(handle);
        const Random random = state.random[originalIdOf(record)];
        PlacedActivity& activity =
            state.street.activities.emplace_back(PlacedActivity{resolve<Activity>(record, random)});
        activity.position.y =
            standingAtAuthored(Body(), activity.position, *state.scenery).position.y;
        if (activity.kind == ActivityType::Custom) {
            activity.behaviour = state.plugins->findActivity(activity.plugin.text(kindKey));
        }
        if (activity.behaviour != nullptr) {
            activity.plugin.erase(kindKey);
            activity.behaviourSettings =
                activity.behaviour->settings(activity.plugin, random["plugin"]);
        }
    }
    if (!state.street.activities.empty() || !world.all(Kind::Population).empty()) {
        state.street.spots = seatsOf(state, world);
    }
}

void layOutActivities(State& state) {
    for (PlacedActivity& activity : state.street.activities) {
        SpotLayout(state, activity).layOut();
    }
}

std::vector<ActivityRule> activityRulesOf(const Street& street,
                                          std::span<const ActivityOption> options) {
    std::vector<ActivityRule> rules;
    for (const ActivityOption& option :
         options.first(std::min(options.size(), maxActivityOptions))) {
        if (const std::int32_t activity = street.findActivity(option.activity);
            activity != noActivity) {
            rules.push_back({activity, option.chanceOrDefault(), option.every});
        }
    }
    return rules;
}

} // namespace populace
