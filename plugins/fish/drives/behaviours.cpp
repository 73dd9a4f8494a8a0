#include "behaviours.h"

namespace populace::fish {
namespace {

constexpr float shortestAvoidance = 0.6F;

/// What a behaviour routine asks for.
struct Aim {
    Vec3 direction{0};
    float speed = 0;
    /// How far off its goal is. What lies beyond that is no obstacle.
    float distance = std::numeric_limits<float>::max();
};

Vec3 aheadOf(const AnimatBody& body) {
    return atHeight(direction(body.heading), 0);
}

Aim aimAt(const AnimatBody& body, const Vec3& goal, float speed) {
    return {unitOr(goal - body.centre, aheadOf(body)), speed, glm::distance(goal, body.centre)};
}

/// A heading that drifts at random, and bends back toward home from the edge of its range.
Aim wander(MentalState& state, const DrivesInput& input) {
    const AnimatBody& body = input.body;
    const Random random = body.random["wander"];
    const auto spell = [&](double seconds) {
        return static_cast<std::uint64_t>(body.now / seconds + random.unit());
    };
    const float drifted = state.wanderHeading + random[spell(2)].between(-0.6F, 0.6F) * body.step;
    state.wanderHeading =
        wrapped(body.heading + std::clamp(wrapped(drifted - body.heading), -0.5F, 0.5F));
    const Vec2 homeward = onGround(input.home - body.centre);
    const float pull =
        std::clamp((glm::length(homeward) - input.range) / body.length + 1, 0.F, 2.F);
    const float height = random["height"][spell(8)].between(input.heights.x, input.heights.y);
    return {atHeight(unitOr(direction(state.wanderHeading) + unitOr(homeward, Vec2(0)) * pull,
                            direction(body.heading)),
                     std::clamp((height - body.centre.y) / (4 * body.length), -0.3F, 0.3F)),
            input.cruisingSpeed};
}

/// It sees where its kind are, and feels which way those beside it swim.
Aim school(MentalState& state, const DrivesInput& input) {
    const AnimatBody& body = input.body;
    Vec3 flow(0);
    for (const NearBody& other : input.near) {
        flow += other.isKin ? other.velocity : Vec3(0);
    }
    const Vec3 toKin = noLongerThan((state.kin.position - body.centre) / (3 * body.length), 1.2F);
    const Vec3 course = unitOr(flow, Vec3(0)) + toKin + 0.4F * wander(state, input).direction;
    return {course, input.cruisingSpeed * (1 + 0.4F * glm::dot(toKin, aheadOf(body)))};
}

bool canHide(const MentalState& state, const Habits& habits) {
    return habits.hides && state.cover.age < 10;
}

Aim flee(const MentalState& state, const Habits& habits, const DrivesInput& input) {
    const AnimatBody& body = input.body;
    if (canHide(state, habits)) {
        Aim aim = aimAt(body, state.cover.position, 0);
        aim.distance = std::max(aim.distance - body.length, 0.F);
        aim.speed = std::min(2 * aim.distance, input.topSpeed);
        return aim;
    }
    const Vec3 away = unitOr(body.centre - state.threat.position, aheadOf(body));
    return {away * Vec3(1, 0.5F, 1), input.topSpeed};
}

/// It follows its gaze, and aims exactly only for the last lunge.
Aim pursue(const MentalState& state, const DrivesInput& input) {
    const AnimatBody& body = input.body;
    Aim aim = aimAt(body, state.quarry.position, input.topSpeed);
    if (input.sight.target && aim.distance > 2 * body.length) {
        aim.direction = input.sight.course;
    }
    if (state.quarryKind == Interest::Food) { // Food keeps, and a slower fish turns more tightly.
        aim.speed = std::min(aim.speed, std::max(aim.distance, body.length));
    }
    return aim;
}

/// It comes up to a mate, and then they circle each other.
Aim court(const MentalState& state, const DrivesInput& input) {
    const AnimatBody& body = input.body;
    Aim aim = aimAt(body, input.sight.target ? input.sight.target->position : state.kin.position,
                    glm::mix(input.cruisingSpeed, input.topSpeed, 0.3F));
    const float near = std::clamp(3 - aim.distance / body.length, 0.F, 1.F);
    aim.direction += atHeight(rightOf(onGround(aim.direction)), 0) * (1.5F * near);
    return aim;
}

Aim aimOf(MentalState& state, const Habits& habits, const DrivesInput& input) {
    switch (state.intention) {
    case Intention::Flee:
        return flee(state, habits, input);
    case Intention::Eat:
        return pursue(state, input);
    case Intention::Court:
        return court(state, input);
    case Intention::School:
        return school(state, input);
    default:
        return wander(state, input);
    }
}

Vec3 separation(const MentalState& state, const DrivesInput& input) {
    Vec3 push(0);
    for (const NearBody& other : input.near) {
        const Vec3 away = input.body.centre - other.centre;
        const float comfort = 0.8F * (input.body.length + other.length);
        if (!other.isPrey || state.intention != Intention::Eat) {
            push += unitOr(away, Vec3(0)) * std::max(1 - glm::length(away) / comfort, 0.F);
        }
    }
    return push * (state.intention == Intention::Eat ? 1.F : 3.F);
}

Vec3 withinHeights(Vec3 course, const DrivesInput& input) {
    const Vec2 room = (input.heights - input.body.centre.y) / input.body.length;
    course = unitOr(course, aheadOf(input.body));
    course.y = std::clamp(course.y, std::min(room.x, 0.5F), std::max(room.y, -0.5F));
    return unitOr(course, aheadOf(input.body));
}

/// The direction nearest to the wanted one that is clear for `reach`, or else the clearest. It
/// tries the side that the fish already faces first, and so does not dither.
Vec3 clearCourse(const Vec3& wanted, float reach, const DrivesInput& input) {
    constexpr std::array turns{0.F, 0.5F, -0.5F, 1.F, 1.5F, -1.F, -1.5F, 2.1F, -2.1F, 2.7F, -2.7F};
    const float heading = headingOf(onGround(wanted));
    const float side = wrapped(input.body.heading - heading) < 0 ? -1 : 1;
    Vec3 clearest = wanted;
    float most = -1;
    for (const float turn : turns) {
        const Vec3 course = turn == 0 ? wanted : atHeight(direction(heading + side * turn), 0);
        const float room = input.clearance(course, reach);
        if (room >= reach) {
            return course;
        }
        if (room > most) {
            most = room;
            clearest = course;
        }
    }
    return clearest;
}

void watchForCollision(MentalState& state, const Aim& aim, float reach, const DrivesInput& input) {
    const AnimatBody& body = input.body;
    const Vec3 ahead = aheadOf(body);
    const float margin = std::min(0.4F * reach, aim.distance - body.length / 2);
    const bool isBlocked = margin > 0 && input.clearance(ahead, margin) < margin;
    if (isBlocked && (state.avoidingFor == 0 || input.clearance(state.escape, margin) < margin)) {
        state.escape = clearCourse(ahead, reach, input);
    }
    const bool goesOn = state.avoidingFor > 0 && state.avoidingFor < shortestAvoidance;
    state.avoidingFor = isBlocked || goesOn ? state.avoidingFor + body.step : 0;
}

} // namespace

Vec3 behave(MentalState& state, const Habits& habits, const DrivesInput& input) {
    const AnimatBody& body = input.body;
    const Aim aim = aimOf(state, habits, input);
    const float reach = 1.2F * body.length + glm::length(body.velocity);
    watchForCollision(state, aim, reach, input);
    if (state.avoidingFor > 0) {
        return withinHeights(state.escape, input) * std::min(aim.speed, input.cruisingSpeed);
    }
    const Vec3 wanted = withinHeights(aim.direction + separation(state, input), input);
    const float needed = std::min(reach, aim.distance - body.length / 2);
    return (needed > 0 ? clearCourse(wanted, needed, input) : wanted) *
           std::min(aim.speed, input.topSpeed);
}

} // namespace populace::fish
