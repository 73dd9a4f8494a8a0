#include "sim/minds/mind_interpreter.h"
#include "sim/perception/senses.h"
#include "sim/phases/reactions.h"
#include "sim/setup/spawn.h"
#include "sim/traffic/traffic.h"

namespace populace {
namespace {

using Category = MindTarget::Category;

constexpr float facingWithin = radians(8);
constexpr Tick lookTicks = 2 * ticksPerSecond;

bool isProp(const MindTarget& target) {
    return target.category == Category::Prop || target.category == Category::Thing;
}

} // namespace

Headway MindInterpreter::walk(const TaskContext& job, const Vec3& goal, float within) {
    if (lengthSquared(offsetTo(state_, agent_, goal)) <= square(within)) {
        return Headway::Done;
    }
    if (agent_ < state_.paths.size() && state_.paths[agent_].status == Path::Status::Ended &&
        glm::distance(state_.paths[agent_].goal, goal) < 0.5F) {
        return fail(FailureReason::NoPath);
    }
    const Intent intent = seek(state_, agent_, goal,
                               bodyLimits().maxSpeed * sampleParameter(job, &MindAction::pace, 1),
                               std::max(within - 0.5F, 0.F));
    wish = {.velocity = intent.velocity,
            .goal = onGround(intent.goal),
            .attend = wish.attend,
            .seeks = intent.seeks,
            .goalHeight = intent.goal.y};
    return Headway::Running;
}

Vec2 MindInterpreter::nearestOn(const MindTarget& target, const Found& found, float inset) const {
    if (!isProp(target) || target.shape.use == PropUse::Item) {
        return onGround(found.position);
    }
    const InteractiveProp& shape = target.shape;
    const Area bounds = Area{onGround(shape.low), onGround(shape.high)}.widened(-inset);
    return onGround(shape.toWorld(atHeight(bounds.nearestTo(shape.toLocal(here())), 0)));
}

Vec3 MindInterpreter::standingPointBeside(const Vec3& point) const {
    constexpr int rings = 8;
    constexpr int directions = 12;
    const Scenery& scenery = *state_.scenery;
    const Body& kind = state_.roster[agent_].body;
    const Vec2 place = onGround(point);
    // What is on a table is reached from the floor, and not from the table.
    constexpr float handHeight = 0.8F;
    const float height = kind.travel == Locomotion::Walk ? point.y - handHeight : body().position.y;
    const float floor = standingAt(kind, place, height, scenery).position.y;
    const Vec2 toward = unitOr(here() - place, -direction(body().heading));
    for (int ring = 0; ring < rings; ++ring) {
        for (int i = 0; i < directions; ++i) {
            const int steps = (i + 1) / 2 * (i % 2 == 0 ? 1 : -1);
            const Vec2 dir =
                fromBody(direction(static_cast<float>(steps) * 2 * pi / directions), toward);
            const Vec2 spot =
                place + dir * (kind.radius + 0.15F + 0.12F * static_cast<float>(ring));
            const BodyCylinder there = standingAt(kind, spot, height, scenery);
            const Vec3 eye = there.position + Vec3(0, eyeLevel * there.stature, 0);
            if (there.position.y > floor - 1.5F &&
                scenery.isFree(
                    {there.position, there.radius + 0.08F, there.stature, there.airborne}) &&
                scenery.findOccluder(eye, atHeight(place + dir * 0.05F, eye.y)) == nullptr) {
                return there.position;
            }
        }
    }
    return atHeight(place, floor);
}

Headway MindInterpreter::goTo(const TaskContext& job) {
    const MindTarget& target = job.compiled.target;
    const auto found = locate(target);
    if (!found) {
        return fail(FailureReason::NoTarget);
    }
    const float within =
        std::max(sampleParameter(job, &MindAction::distance, bodyLimits().tolerance), 0.05F);
    if (hasGatheredAt(state_, agent_, isProp(target) ? job.effort.goal : found->position)) {
        return Headway::Done;
    }
    if (found->one != nobody) {
        return walk(job, found->position,
                    within + bodyLimits().radius + state_.bodyLimits[found->one].radius);
    }
    if (!isProp(target)) {
        return walk(job, found->position, within);
    }
    if (job.effort.phase == 0 || glm::distance(job.effort.mark, onGround(found->position)) > 0.3F) {
        job.effort.phase = 1;
        job.effort.mark = onGround(found->position);
        job.effort.goal =
            standingPointBeside(atHeight(nearestOn(target, *found, 0), found->position.y));
    }
    return walk(job, job.effort.goal, within);
}

Headway MindInterpreter::follow(const TaskContext& job) {
    const auto found = locate(job.compiled.target);
    if (!found) {
        return fail(FailureReason::NoTarget);
    }
    const bool alive = found->one != nobody;
    const float gap = sampleParameter(job, &MindAction::distance, 1) + bodyLimits().radius +
                      (alive ? state_.bodyLimits[found->one].radius : 0);
    const Vec3 offset = offsetTo(state_, agent_, found->position);
    const Vec3 dir = unitOr(offset, body().look);
    const float excess = glm::length(offset) - gap;
    const float theirs =
        alive ? std::max(glm::dot(state_.kinematics[found->one].velocity, dir), 0.F) : 0;
    const float speed =
        excess < 0 ? 0
                   : std::min(brakingSpeed(bodyLimits(), excess - 0.05F) + theirs,
                              bodyLimits().maxSpeed * sampleParameter(job, &MindAction::pace, 1));
    wish = {dir * speed, onGround(found->position), onGround(dir), onGround(dir),
            speed > 0,   found->position.y};
    return Headway::Running;
}

Headway MindInterpreter::flee(const TaskContext& job) {
    const auto found = locate(job.compiled.target);
    if (!found || glm::distance(here(), onGround(found->position)) >=
                      sampleParameter(job, &MindAction::distance, 10)) {
        return Headway::Done;
    }
    const Vec2 dir = escapeDirection(state_, agent_, here() - onGround(found->position));
    wish = {atHeight(dir * bodyLimits().maxSpeed * sampleParameter(job, &MindAction::pace, 1), 0)};
    return Headway::Running;
}

/// In even phases it rests, for the number of ticks in `mark.x`.
Headway MindInterpreter::wander(const TaskContext& job) {
    constexpr std::uint64_t attempts = 6;
    constexpr Tick longestStroll = 20 * ticksPerSecond;
    Effort& effort = job.effort;
    const Body& kind = state_.roster[agent_].body;
    const auto random = [&] {
        return instance_->random["wander"][static_cast<std::uint64_t>(tick)];
    };
    if (effort.phase % 2 == 0) {
        if (effort.phase > 0 && static_cast<float>(effort.inPhase) < effort.mark.x) {
            return Headway::Running;
        }
        const Vec3 middle = job.compiled.action.point.value_or(state_.routines[agent_].home);
        effort.goal = middle;
        for (std::uint64_t attempt = 0; attempt < attempts; ++attempt) {
            const Random draw = random()[attempt];
            const Vec2 spot = onGround(middle) + direction(draw[0].between(-pi, pi)) *
                                                     std::sqrt(draw[1].unit()) *
                                                     sampleParameter(job, &MindAction::distance, 5);
            const auto floor = state_.scenery->heightAfter(state_.cylinderOf(agent_), spot);
            const float height = kind.travel == Locomotion::Walk
                                     ? floor.value_or(0)
                                     : draw[2].between(kind.lowest, kind.highest);
            const BodyCylinder there = standingAt(kind, spot, height, *state_.scenery);
            if (floor && state_.scenery->isFree(there)) {
                effort.goal = there.position;
                break;
            }
        }
        job.nextPhase();
    }
    if (walk(job, effort.goal, bodyLimits().tolerance) != Headway::Running ||
        effort.inPhase > longestStroll) {
        effort.mark.x = random()["rest"].between(0.5F, 3) * ticksPerSecond;
        job.nextPhase();
    }
    return Headway::Running;
}

bool MindInterpreter::turn(Vec2 dir) {
    wish = {.face = unitOr(dir, Vec2(0))};
    return wish.face == Vec2(0) || bodyLimits().maxTurnSpeed == 0 ||
           std::abs(turnBetween(direction(body().heading), wish.face)) < facingWithin;
}

Headway MindInterpreter::turnTo(const TaskContext& job) {
    const MindAction& action = job.compiled.action;
    const auto found = locate(job.compiled.target);
    if (!found) {
        return fail(FailureReason::NoTarget);
    }
    const Vec2 dir = unitOr(onGround(found->position) - here(), Vec2(0));
    if (action.verb == Verb::Face) {
        instance_->sitsOn = noProp;
        return turn(dir) ? Headway::Done : Headway::Running;
    }
    wish.attend = dir;
    if (glm::dot(dir, direction(body().heading)) < 0.5F) { // Its neck goes only so far.
        wish.face = dir;
    }
    const bool over =
        !action.seconds.given && !job.compiled.formula && job.effort.ticks >= lookTicks;
    return over ? Headway::Done : Headway::Running;
}

} // namespace populace
