#include "sim/phases/ways.h"

#include "sim/parallel.h"

#include <ranges>

namespace populace {
namespace {

using Progress = Way::Status;

/// How often it looks whether the way is still open, in case it was jostled behind something.
constexpr Tick checkEvery = 20;
constexpr float checkedAhead = 6;
/// It is stuck when held up this much, and then plans again at each check.
constexpr float stuckHindrance = 0.85F;
/// This near to a corner, it looks at every tick whether it can cut to the next.
constexpr float roundingCorner = 1.5F;
constexpr float atCorner = 0.2F;
/// Corners are moved out by this much where there is room, so that nobody scrapes round them.
constexpr float berth = 0.25F;

/// Plans beyond this wait for a later tick, which keeps every tick short.
std::size_t plansPerTick(const State& state) {
    return 64 + state.agents / 200;
}

bool isClear(const State& state, Inhabitant agent, Vec2 to) {
    return state.scenery->wayIsClear(state.uprightOf(agent), to);
}

void passCorners(const State& state, Inhabitant agent, Way& way, bool checking) {
    const float distance =
        glm::distance(onGround(state.kinetics[agent].position), way.corners.at(way.left - 1U));
    if (distance < atCorner || (way.left > 1 && (checking || distance < roundingCorner) &&
                                isClear(state, agent, way.corners.at(way.left - 2U)))) {
        --way.left;
    }
    if (way.goesOn && way.left <= 1) {
        way.status = Progress::Wanted;
    } else if (way.left == 0) {
        way.status = way.cutOff ? Progress::Ended : Progress::Straight;
    }
}

void review(const State& state, Inhabitant agent, Vec2 goal, Way& way) {
    const Vec2 position = onGround(state.kinetics[agent].position);
    const float drift = lengthSquared(goal - way.goal);
    if (way.status == Progress::Unknown ||
        drift > std::max(square(0.5F), square(0.1F) * lengthSquared(position - goal))) {
        const bool straight = isClear(state, agent, goal);
        // A goal that has only strayed is still the one that was reported.
        way = {.goal = goal,
               .checked = state.tick,
               .status = straight ? Progress::Straight : Progress::Wanted,
               .cutOff = way.cutOff && !straight && drift < square(2)};
        return;
    }
    const bool checking = state.tick - way.checked >= checkEvery;
    if (way.status == Progress::Planned) {
        passCorners(state, agent, way, checking);
    }
    if (checking && way.status != Progress::Wanted) {
        way.checked = state.tick;
        const Vec2 aim = way.left > 0 ? way.corners.at(way.left - 1U) : goal;
        const bool stuck =
            way.status == Progress::Planned && state.kinetics[agent].hindrance > stuckHindrance;
        if (way.status != Progress::Ended &&
            (stuck ||
             !isClear(state, agent, position + noLongerThan(aim - position, checkedAhead)))) {
            way.status = Progress::Wanted;
        }
    }
}

void widenCorners(std::vector<Vec2>& corners, Upright body, const Scenery& scenery) {
    const float altitude = body.position.y - scenery.terrain().heightAt(onGround(body.position));
    for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
        const Vec2 outward = unitOr(corners[i] - onGround(body.position), Vec2(0)) +
                             unitOr(corners[i] - corners[i + 1], Vec2(0));
        const Vec2 wider = corners[i] + unitOr(outward, Vec2(0)) * berth;
        const auto at = [&](Vec2 point) {
            return Upright{atHeight(point, scenery.terrain().heightAt(point) + altitude),
                           body.radius, body.stature};
        };
        if (scenery.isFree(at(wider)) && scenery.wayIsClear(body, wider) &&
            scenery.wayIsClear(at(wider), corners[i + 1])) {
            corners[i] = wider;
        }
        body = at(corners[i]);
    }
}

void plan(const State& state, const Navigation& navigation, Inhabitant agent, Way& way) {
    Course course = navigation.find(state.uprightOf(agent), way.goal, way.corners.size() + 1);
    way.goesOn = course.goesOn || course.corners.size() > way.corners.size();
    widenCorners(course.corners, state.uprightOf(agent), *state.scenery);
    way.left = static_cast<std::uint8_t>(std::min(course.corners.size(), way.corners.size()));
    std::reverse_copy(course.corners.begin(), course.corners.begin() + way.left,
                      way.corners.begin());
    way.cutOff = !course.arrives;
    way.status = way.left > 0 ? Progress::Planned : Progress::Ended;
    way.checked = state.tick;
}

/// Those who have waited longest, and among them the first.
std::vector<Inhabitant> nextToPlan(const State& state, std::vector<Inhabitant> waiting) {
    if (waiting.size() > plansPerTick(state)) {
        const auto last = waiting.begin() + static_cast<std::ptrdiff_t>(plansPerTick(state));
        std::ranges::partial_sort(waiting, last, {}, [&](Inhabitant agent) {
            return std::pair(state.ways[agent].checked, agent);
        });
        waiting.erase(last, waiting.end());
    }
    return waiting;
}

void steerAlong(const State& state, Inhabitant agent, Intent& intent) {
    const Way& way = state.ways[agent];
    if (way.status == Progress::Ended) {
        intent.velocity = {};
    } else if (way.left > 0) {
        const Vec2 offset =
            way.corners.at(way.left - 1U) - onGround(state.kinetics[agent].position);
        float speed = glm::length(onGround(intent.velocity));
        if (way.left == 1 && way.cutOff) {
            speed = std::min(speed, brakingSpeed(state.physiques[agent], glm::length(offset)));
        }
        intent.velocity = atHeight(unitOr(offset, Vec2(0)) * speed, intent.velocity.y);
        intent.face = {};
    }
}

} // namespace

void findWays(State& state, Navigation& navigation, Intents& intents, std::vector<Event>& events) {
    if (state.scenery->open()) {
        return;
    }
    state.ways.resize(state.agents);
    std::vector<std::uint8_t> wants(state.agents);
    forEach(state.agents, [&](Inhabitant agent) {
        Way& way = state.ways[agent];
        if (intents[agent].seeks) {
            review(state, agent, intents[agent].goal, way);
        } else {
            way = {};
        }
        if (way.status == Progress::Wanted) {
            wants[agent] = 1;
        } else {
            steerAlong(state, agent, intents[agent]);
        }
    });
    std::vector<Inhabitant> waiting;
    std::ranges::copy_if(std::views::iota(0U, state.agents), std::back_inserter(waiting),
                         [&](Inhabitant agent) { return wants[agent] != 0; });

    const std::vector<Inhabitant> planners = nextToPlan(state, waiting);
    std::vector<bool> knewAlready;
    for (const Inhabitant agent : planners) {
        navigation.prepare(state.scenery, state.uprightOf(agent));
        knewAlready.push_back(state.ways[agent].cutOff);
    }
    forEach(
        static_cast<std::uint32_t>(planners.size()),
        [&](std::uint32_t i) { plan(state, navigation, planners[i], state.ways[planners[i]]); }, 4);
    for (std::size_t i = 0; i < planners.size(); ++i) {
        if (const Way& way = state.ways[planners[i]]; way.cutOff && !knewAlready[i]) {
            events.push_back({.kind = Event::Kind::NoWay,
                              .tick = state.tick + 1,
                              .subject = planners[i],
                              .place = way.goal});
        }
    }

    for (const Inhabitant agent : waiting) {
        steerAlong(state, agent, intents[agent]);
    }
}

} // namespace populace
