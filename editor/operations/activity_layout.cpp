#include "operations/activity_layout.h"

#include "schema/describe.h"
#include "sim/street/activity_setup.h"

#include <set>

namespace populace {
namespace {

/// A straight piece of a walkway, or the line from a source to a sink, as seen from a point.
struct Way {
    Vec2 offset; ///< To its nearest point.
    Vec2 course; ///< A unit vector along it.
};

std::optional<Way> nearestWay(const Street& street, Vec2 point) {
    std::vector<Way> ways;
    const auto add = [&](const Vec3& from, const Vec3& to) {
        ways.push_back({closestOnSegment(point, onGround(from), onGround(to)) - point,
                        unitOr(onGround(to - from), Vec2(1, 0))});
    };
    for (const PeopleStream& stream : street.streams) {
        for (const std::int32_t sink : stream.sinks) {
            add(stream.source.position, street.sinks[static_cast<std::size_t>(sink)].position);
        }
        for (std::size_t corner = 1; corner < stream.line.size(); ++corner) {
            add(stream.line[corner - 1], stream.line[corner]);
        }
    }
    return ways.empty() ? std::nullopt
                        : std::optional(std::ranges::min(
                              ways, {}, [](const Way& way) { return lengthSquared(way.offset); }));
}

/// Toward the nearest prop or wall that a person there could be served at.
std::optional<float> headingToCounter(const Scenery& scenery, const Vec3& point) {
    constexpr int rays = 24;
    constexpr float reach = 2.5F;
    const Vec3 waist = point + Vec3(0, 0.7F, 0);
    std::optional<std::pair<float, float>> nearest;
    for (int ray = 0; ray < rays; ++ray) {
        const float heading = 2 * pi * static_cast<float>(ray) / rays;
        if (const auto hit =
                scenery.raycast(waist, waist + atHeight(direction(heading) * reach, 0))) {
            const std::pair found(glm::distance(hit->point, waist), heading);
            nearest = std::min(nearest.value_or(found), found);
        }
    }
    return nearest ? std::optional(nearest->second) : std::nullopt;
}

/// Whether nothing is within a distance of a point, on its floor.
bool hasRoomAt(const Scenery& scenery, const Vec3& point, float radius) {
    return scenery.isFree({point, radius, Body().height});
}

/// The end of a line that runs along a way, in whichever direction is clear of scenery.
Vec2 lineAlong(const Way& way, const Scenery& scenery, const FloorPatch& counter) {
    constexpr float length = 5;
    const Vec2 head = counter.toWorld(Activity().headOfLine());
    const Vec2 awayFromCounter =
        glm::dot(way.course, direction(radians(counter.heading))) > 0 ? -way.course : way.course;
    const bool isClear =
        scenery.pathIsClear({atHeight(head, counter.position.y), Body().radius, Body().height},
                            head + length * awayFromCounter);
    return counter.toLocal(head + (isClear ? length : -length) * awayFromCounter);
}

} // namespace

QueueLayout layOutQueue(const State& state, FloorPatch counter) {
    constexpr float longLine = 12;
    const Scenery& scenery = *state.scenery;
    const std::optional<float> toCounter = headingToCounter(scenery, counter.position);
    const std::optional<Way> way = nearestWay(state.street, onGround(counter.position));
    const bool isBesideWay = way && glm::length(way->offset) < longLine;
    if (toCounter) {
        counter.heading = degrees(*toCounter);
    } else if (isBesideWay) {
        const Vec2 aside = rightOf(way->course);
        counter.heading = degrees(headingOf(glm::dot(aside, way->offset) > 0 ? -aside : aside));
    }
    QueueLayout layout{counter};
    if (isBesideWay && glm::dot(way->offset, direction(radians(counter.heading))) < 0.1F) {
        layout.line = lineAlong(*way, scenery, counter);
    }
    if (const Vec3 stall = atHeight(counter.toWorld({0, servedFromStall}), counter.position.y);
        !toCounter && hasRoomAt(scenery, stall, 1.3F)) {
        layout.stall = stall;
    }
    return layout;
}

std::optional<FloorPatch> customerPlaceAt(const State& state, const Prop& prop,
                                          const BoundingBox& bounds) {
    constexpr float lowestCounter = 0.7F;
    constexpr float widestCounter = 8;
    constexpr float clearance = 0.6F;
    constexpr float step = 0.1F;
    const float width = glm::length(onGround(bounds.size()));
    if (bounds.size().y < lowestCounter || width > widestCounter) {
        return std::nullopt;
    }
    const Vec3 middle = atHeight(onGround(bounds.centre()), prop.position.y);
    const Vec2 front = direction(radians(prop.heading));
    const std::optional<Way> way = nearestWay(state.street, onGround(middle));
    const Vec2 wanted = way && prop.shape != Shape::Stall ? way->offset : front;
    std::array sides{front, rightOf(front), -rightOf(front), -front};
    std::ranges::stable_sort(sides, {}, [&](Vec2 side) { return -glm::dot(side, wanted); });
    for (const Vec2 side : sides) {
        // From the outside in, since a model may be hollow.
        std::optional<FloorPatch> nearest;
        for (int steps = static_cast<int>((width / 2 + clearance) / step) + 1; steps > 0; --steps) {
            const Vec3 point = middle + atHeight(side * step * static_cast<float>(steps), 0);
            if (hasRoomAt(*state.scenery, point, clearance)) {
                nearest = {point, degrees(headingOf(-side))};
            } else if (nearest) {
                break;
            }
        }
        if (nearest) {
            return nearest;
        }
    }
    return std::nullopt;
}

bool hasItsBackToPassersBy(const Street& street, const FloorPatch& patch) {
    const std::optional<Way> way = nearestWay(street, onGround(patch.position));
    return way && glm::dot(way->offset, direction(radians(patch.heading))) < 0;
}

std::vector<Vec3> benchPlacesIn(const Scenery& scenery, const FloorPatch& patch) {
    constexpr float pitch = 3;
    const int count = std::clamp(static_cast<int>(patch.size.x / pitch), 1, 8);
    std::vector<Vec3> places;
    for (int bench = 0; bench < count; ++bench) {
        const float across = (static_cast<float>(bench) + 0.5F) / static_cast<float>(count) - 0.5F;
        const Vec3 point = atHeight(patch.toWorld({patch.size.x * across, 0}), patch.position.y);
        if (hasRoomAt(scenery, point, 1)) {
            places.push_back(point);
        }
    }
    return places;
}

std::optional<FloorPatch> patchRoundUnusedSeats(const Document& document) {
    constexpr float margin = 1;
    const World& world = document.world();
    const State& state = document.layout().state();
    std::set<std::int32_t> selected;
    for (std::int32_t index = 0; const InteractiveProp& prop : state.minds.props) {
        if (const auto handle = prop.use == PropUse::Seat ? world.handleOf(prop.id) : std::nullopt;
            handle && document.isSelected({*handle})) {
            selected.insert(index);
        }
        ++index;
    }
    Area area;
    std::optional<float> floor;
    for (const Spot& spot : selected.empty() ? std::vector<Spot>() : seatsOf(state, world)) {
        const auto covers = [&](const auto& entry) {
            const auto activity = resolve<Activity>(*entry.second);
            return activity.kind == ActivityType::Sit && spot.isSeatIn(activity);
        };
        if (selected.contains(spot.prop) &&
            std::ranges::none_of(world.all(Kind::Activity), covers)) {
            area.expandTo(onGround(spot.seat.value()));
            floor = spot.baseHeight;
        }
    }
    return floor ? std::optional(FloorPatch{atHeight((area.low + area.high) / 2.F, *floor), 0,
                                            area.widened(margin).size()})
                 : std::nullopt;
}

std::optional<FloorPatch> placeAtUnusedStall(const Document& document) {
    constexpr float ownQueueWithin = 4;
    const World& world = document.world();
    const Handle handle = document.selection().handle;
    if (handle.kind != Kind::Prop || document.selections().size() != 1) {
        return std::nullopt;
    }
    const auto stall = resolve<Prop>(*world.find(handle));
    const auto isItsQueue = [&](const auto& entry) {
        const auto activity = resolve<Activity>(*entry.second);
        return activity.kind == ActivityType::Queue &&
               glm::distance(activity.position, stall.position) < ownQueueWithin * stall.scale;
    };
    if (stall.shape != Shape::Stall || std::ranges::any_of(world.all(Kind::Activity), isItsQueue)) {
        return std::nullopt;
    }
    const Vec2 front = direction(radians(stall.heading)) * servedFromStall * stall.scale;
    return FloorPatch{stall.position + atHeight(front, 0), degrees(headingOf(-front))};
}

} // namespace populace
