#include "sim/cast.h"
#include "sim/minds/scholar.h"
#include "sim/phases/reactions.h"
#include "sim/senses.h"

namespace populace {
namespace {

using Sort = Referent::Sort;

constexpr float facingWithin = radians(8);
constexpr Tick glance = 2 * ticksPerSecond;

bool isProp(const Referent& target) {
    return target.sort == Sort::Prop || target.sort == Sort::Thing;
}

} // namespace

Headway Scholar::walk(const Job& job, const Vec3& goal, float within) {
    if (lengthSquared(offsetTo(state_, agent_, goal)) <= square(within)) {
        return Headway::Done;
    }
    if (agent_ < state_.ways.size() && state_.ways[agent_].status == Way::Status::Ended &&
        glm::distance(state_.ways[agent_].goal, onGround(goal)) < 0.5F) {
        return fail(Trouble::NoWay);
    }
    const Intent intent =
        seek(state_, agent_, goal, physique().maxSpeed * drawn(job, &Deed::pace, 1),
             std::max(within - 0.5F, 0.F));
    wish = {.velocity = intent.velocity,
            .goal = intent.goal,
            .attend = wish.attend,
            .seeks = intent.seeks};
    return Headway::Running;
}

Vec2 Scholar::nearestOn(const Referent& target, const Found& found, float inset) const {
    if (!isProp(target) || target.shape.use == PropUse::Item) {
        return onGround(found.position);
    }
    const Fixture& shape = target.shape;
    const Area bounds = Area{onGround(shape.low), onGround(shape.high)}.widened(-inset);
    return onGround(shape.placed(atHeight(bounds.nearestTo(shape.inOwnAxes(here())), 0)));
}

Vec3 Scholar::spotBeside(Vec2 point) const {
    constexpr int rings = 8;
    constexpr int bearings = 12;
    const Scenery& scenery = *state_.scenery;
    const Body& kind = state_.roster[agent_].body;
    const Vec2 toward = unitOr(here() - point, -direction(body().heading));
    for (int ring = 0; ring < rings; ++ring) {
        for (int i = 0; i < bearings; ++i) {
            const int steps = (i + 1) / 2 * (i % 2 == 0 ? 1 : -1);
            const Vec2 way =
                fromBody(direction(static_cast<float>(steps) * 2 * pi / bearings), toward);
            const Vec2 spot =
                point + way * (kind.radius + 0.15F + 0.12F * static_cast<float>(ring));
            const Upright there = standingAt(kind, spot, body().position.y, scenery);
            const Vec3 eye = there.position + Vec3(0, eyeLevel * there.stature, 0);
            if (scenery.isFree({there.position, there.radius + 0.08F, there.stature}) &&
                scenery.hider(eye, atHeight(point + way * 0.05F, eye.y)) == nullptr) {
                return there.position;
            }
        }
    }
    return atHeight(point, body().position.y);
}

Headway Scholar::goTo(const Job& job) {
    const Referent& target = job.given.target;
    const auto found = locate(target);
    if (!found) {
        return fail(Trouble::Nobody);
    }
    const float within = std::max(drawn(job, &Deed::distance, physique().tolerance), 0.05F);
    if (found->one != nobody) {
        return walk(job, found->position,
                    within + physique().radius + state_.physiques[found->one].radius);
    }
    if (!isProp(target)) {
        return walk(job, found->position, within);
    }
    if (job.effort.phase == 0 || glm::distance(job.effort.mark, onGround(found->position)) > 0.3F) {
        job.effort.phase = 1;
        job.effort.mark = onGround(found->position);
        job.effort.goal = spotBeside(nearestOn(target, *found, 0));
    }
    return walk(job, job.effort.goal, within);
}

Headway Scholar::follow(const Job& job) {
    const auto found = locate(job.given.target);
    if (!found) {
        return fail(Trouble::Nobody);
    }
    const bool alive = found->one != nobody;
    const float gap = drawn(job, &Deed::distance, 1) + physique().radius +
                      (alive ? state_.physiques[found->one].radius : 0);
    const Vec3 offset = offsetTo(state_, agent_, found->position);
    const Vec3 way = unitOr(offset, body().look);
    const float excess = glm::length(offset) - gap;
    const float theirs =
        alive ? std::max(glm::dot(state_.kinetics[found->one].velocity, way), 0.F) : 0;
    const float speed = excess < 0 ? 0
                                   : std::min(brakingSpeed(physique(), excess - 0.05F) + theirs,
                                              physique().maxSpeed * drawn(job, &Deed::pace, 1));
    wish = {way * speed, onGround(found->position), onGround(way), onGround(way), speed > 0};
    return Headway::Running;
}

Headway Scholar::flee(const Job& job) {
    const auto found = locate(job.given.target);
    if (!found ||
        glm::distance(here(), onGround(found->position)) >= drawn(job, &Deed::distance, 10)) {
        return Headway::Done;
    }
    const Vec2 way = escapeFrom(state_, agent_, here() - onGround(found->position));
    wish = {atHeight(way * physique().maxSpeed * drawn(job, &Deed::pace, 1), 0)};
    return Headway::Running;
}

/// In even phases it rests, until the tick that `mark.x` counts to.
Headway Scholar::wander(const Job& job) {
    constexpr std::uint64_t attempts = 6;
    constexpr Tick longestStroll = 20 * ticksPerSecond;
    Effort& effort = job.effort;
    const Body& kind = state_.roster[agent_].body;
    const auto random = [&] { return own_->random["wander"][static_cast<std::uint64_t>(tick)]; };
    if (effort.phase % 2 == 0) {
        if (effort.phase > 0 && static_cast<float>(effort.inPhase) < effort.mark.x) {
            return Headway::Running;
        }
        const Vec3 middle = job.given.deed.point.value_or(state_.habits[agent_].home);
        effort.goal = middle;
        for (std::uint64_t attempt = 0; attempt < attempts; ++attempt) {
            const Random draw = random()[attempt];
            const Vec2 spot = onGround(middle) + direction(draw[0].between(-pi, pi)) *
                                                     std::sqrt(draw[1].unit()) *
                                                     drawn(job, &Deed::distance, 5);
            const Upright there =
                standingAt(kind, spot, draw[2].between(kind.lowest, kind.highest), *state_.scenery);
            if (state_.scenery->isFree(there) &&
                state_.scenery->wayIsClear(state_.uprightOf(agent_), spot)) {
                effort.goal = there.position;
                break;
            }
        }
        job.nextPhase();
    }
    if (walk(job, effort.goal, physique().tolerance) != Headway::Running ||
        effort.inPhase > longestStroll) {
        effort.mark.x = random()["rest"].between(0.5F, 3) * ticksPerSecond;
        job.nextPhase();
    }
    return Headway::Running;
}

bool Scholar::turn(Vec2 way) {
    wish = {.face = unitOr(way, Vec2(0))};
    return wish.face == Vec2(0) || physique().maxTurnSpeed == 0 ||
           std::abs(turnBetween(direction(body().heading), wish.face)) < facingWithin;
}

Headway Scholar::turnTo(const Job& job) {
    const Deed& deed = job.given.deed;
    const auto found = locate(job.given.target);
    if (!found) {
        return fail(Trouble::Nobody);
    }
    const Vec2 way = unitOr(onGround(found->position) - here(), Vec2(0));
    if (deed.verb == Verb::Face) {
        own_->sitsOn = noThing;
        return turn(way) ? Headway::Done : Headway::Running;
    }
    wish.attend = way;
    if (glm::dot(way, direction(body().heading)) < 0.5F) { // Its neck goes only so far.
        wish.face = way;
    }
    const bool over = !deed.seconds.given && !job.given.formula && job.effort.ticks >= glance;
    return over ? Headway::Done : Headway::Running;
}

} // namespace populace
