#pragma once

#include "world/navigation_entities.h"

namespace populace {

/// A ladder, an escalator or a lift, with its ends set on their floors.
struct PlacedLink {
    /// Half the width of a lift's car.
    static constexpr float carReach = 1.1F;

    std::string id;
    LinkKind kind = LinkKind::Ladder;
    std::array<Vec3, 2> ends{};
    float speed = 0;
    float wait = 0;

    /// Whether it can be taken from the first end (0) or the second (1).
    bool runsFrom(std::size_t end) const { return end == 0 || kind != LinkKind::Escalator; }
    /// Where its way bends. A ladder is climbed straight up, and left sideways at the top.
    Vec3 bend() const {
        const bool rises = ends[0].y < ends[1].y;
        return kind == LinkKind::Ladder
                   ? atHeight(onGround(ends.at(rises ? 0 : 1)), ends.at(rises ? 1 : 0).y)
                   : (ends[0] + ends[1]) / 2.F;
    }
    float rideSeconds() const {
        return (glm::distance(ends[0], bend()) + glm::distance(bend(), ends[1])) / speed;
    }
    /// With the wait that is usual.
    float expectedSeconds() const {
        return rideSeconds() + (kind == LinkKind::Lift ? rideSeconds() + wait : 1);
    }

    // A lift keeps a timetable: it stops at the first end, travels, stops, and travels back.

    /// How long it is until the car next leaves an end.
    float secondsToDeparture(std::size_t end, double now) const {
        const double half = wait + rideSeconds();
        const double since = now - wait - (end == 0 ? 0 : half);
        return static_cast<float>(std::ceil(since / (2 * half)) * 2 * half - since);
    }
    /// The middle of the car's floor.
    Vec3 carAt(double now) const {
        const std::size_t next = secondsToDeparture(0, now) < secondsToDeparture(1, now) ? 0 : 1;
        const float toGo = (secondsToDeparture(next, now) - wait) / std::max(rideSeconds(), tiny);
        return glm::mix(ends.at(next), ends.at(1 - next), std::clamp(toGo, 0.F, 1.F));
    }
};

} // namespace populace
