#include "spatial/bottleneck.h"

namespace populace {
namespace {

constexpr float bottleneckLookahead = 3;
constexpr float roomToWait = 1.6F;
constexpr float widthSampleStep = 0.2F;
/// The barriers are fetched for this many samples at a time.
constexpr int samplesPerQuery = 16;

/// The room that a body needs on its two sides together, for another to get by.
float passingRoomOf(const BodyCylinder& body, Congestion congestion) {
    constexpr float elbowRoom = 0.22F;
    return (2 * body.radius + elbowRoom) * (congestion == Congestion::None ? 1 : 2.5F);
}

/// The room between a body and the nearest barrier, plus that to the nearest opposite it.
float roomBetween(std::span<const Barrier> barriers, const BodyCylinder& body, float enough) {
    const Vec2 place = onGround(body.position);
    const auto nearest = [&](const auto& counts) {
        std::pair found(std::numeric_limits<float>::max() / 2, Vec2(0));
        for (const Barrier& barrier : barriers) {
            const Vec2 away = place - closestOnSegment(place, barrier.from, barrier.to);
            const float distance = glm::length(away);
            const float standoff = barrier.standoff(body);
            if (const float gap = distance - barrier.radius - standoff;
                standoff > 0 && gap < found.first && counts(away / std::max(distance, tiny))) {
                found = {gap, away / std::max(distance, tiny)};
            }
        }
        return found;
    };
    const auto first = nearest([](Vec2 /*away*/) { return true; });
    return first.first >= enough
               ? first.first
               : first.first +
                     nearest([&](Vec2 away) { return glm::dot(away, first.second) < -0.6F; }).first;
}

/// Whether two could stand abreast somewhere across the way.
bool hasFloorForTwo(const Scenery& scenery, const BodyCylinder& body, Vec2 forward) {
    const auto stands = [&](float aside) {
        const Vec3 place = body.position + atHeight(rightOf(forward) * aside, 0);
        const auto footing = scenery.footingAt(body.at(place));
        return footing &&
               scenery.obstacleAt(body.at(atHeight(onGround(place), *footing))) == nullptr;
    };
    const float span = 2 * body.radius;
    return std::ranges::any_of(std::array{0.F, 1.F, 0.5F, 0.25F, 0.75F}, [&](float share) {
        return stands(share * span) && stands((share - 1) * span);
    });
}

void fetchBarriersAlong(const Scenery& scenery, const BodyCylinder& body, const Polyline& way,
                        float from, float room, std::vector<Barrier>& barriers) {
    const float to = std::min(from + samplesPerQuery * widthSampleStep, way.length());
    const Area area = way.areaBetween(from, to).widened(body.radius + room);
    const float rise = way.at(to).y - way.at(from).y;
    const float climb = std::abs(rise) > Barrier::stepHeight ? to - from : 0;
    const float feet = body.position.y;
    scenery.barriersIn({atHeight(area.low, feet + Barrier::stepHeight - climb),
                        atHeight(area.high, feet + body.stature + climb)},
                       barriers);
}

} // namespace

std::optional<Interval> findBottleneck(const Scenery& scenery, const BodyCylinder& body,
                                       const Polyline& way, Congestion congestion) {
    const float room = passingRoomOf(body, congestion);
    thread_local std::vector<Barrier> barriers;
    std::optional<Interval> narrow;
    BodyCylinder there = body;
    for (int sample = 0;; ++sample) {
        const float along = static_cast<float>(sample) * widthSampleStep;
        if (along >
            std::min(way.length(), narrow ? narrow->to + roomToWait : bottleneckLookahead)) {
            return narrow;
        }
        const Vec3 place = way.at(along);
        there.position = atHeight(onGround(place), there.position.y);
        if (sample % samplesPerQuery == 0) {
            fetchBarriersAlong(scenery, there, way, along, room, barriers);
        }
        const bool probesLedges = congestion == Congestion::HeldUp && scenery.hasFloors();
        if (barriers.size() < 2 && !probesLedges) {
            sample += samplesPerQuery - 1; // None of the samples that these are for can be narrow.
            continue;
        }
        if (probesLedges || std::abs(way.at(way.length()).y - there.position.y) > 0.1F) {
            there.position.y = scenery.footingAt(there).value_or(there.position.y);
        }
        if (roomBetween(barriers, there, room) < room ||
            (probesLedges && there.position.y != 0 &&
             !hasFloorForTwo(scenery, there, way.directionAt(along)))) {
            narrow = {narrow ? narrow->from : along, along};
        }
    }
}

} // namespace populace
