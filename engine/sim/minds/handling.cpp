#include "sim/minds/scholar.h"
#include "sim/minds/things.h"
#include "sim/senses.h"

namespace populace {
namespace {

using Request = Thinking::Request;

// The phases of an effort.
constexpr std::int32_t choosing = 0;
constexpr std::int32_t walking = 1;
constexpr std::int32_t turning = 2;
constexpr std::int32_t reaching = 3;
constexpr std::int32_t returning = 4;

constexpr Tick reachTicks = ticksPerSecond / 2;
constexpr Tick settleTicks = 24;
constexpr Tick patience = 3 * ticksPerSecond;

} // namespace

void Scholar::ask(Request request, std::int32_t thing) {
    own_->request = request;
    own_->wanted = thing;
}

Headway Scholar::stepUp(const Job& job, Vec2 way) {
    Effort& effort = job.effort;
    if (effort.phase == walking) {
        // Where others or the scenery keep it from the very spot, nearly will do.
        const bool held = effort.inPhase > ticksPerSecond &&
                          lengthSquared(body().velocity) < square(standingSpeed);
        if (const Headway walked = walk(job, effort.goal, held ? 0.5F : 0.1F);
            walked != Headway::Done) {
            return walked;
        }
        job.nextPhase();
    }
    if (effort.phase == turning) {
        if (!turn(way)) {
            return Headway::Running;
        }
        job.nextPhase();
    }
    return Headway::Done;
}

bool Scholar::reachOut(const Job& job, const Vec3& point) {
    own_->reach = point;
    own_->reaching = std::min(static_cast<float>(job.effort.inPhase + 1) / reachTicks, 1.F);
    return own_->reaching == 1;
}

bool Scholar::drawBack(const Job& job) {
    own_->reaching = std::max(1 - static_cast<float>(job.effort.inPhase) / reachTicks, 0.F);
    return own_->reaching == 0;
}

Headway Scholar::sit(const Job& job) {
    const Fixture& seat = job.given.target.shape;
    const std::int32_t thing = job.given.target.thing();
    Effort& effort = job.effort;
    if (own_->sitsOn == thing) {
        return effort.phase != reaching || effort.inPhase >= settleTicks ? Headway::Done
                                                                         : Headway::Running;
    }
    own_->sitsOn = noThing;
    const auto isFree = [&](std::uint32_t place) {
        return place < placesOn(seat) && (state_.minds.thing(thing).sitters >> place & 1U) == 0;
    };
    if (effort.phase == choosing || !isFree(own_->place)) {
        std::optional<float> least;
        for (std::uint32_t place = 0; place < placesOn(seat); ++place) {
            const Vec3 spot =
                seat.placed({placeOn(seat, place).x, 0, seat.high.z + physique().radius + 0.07F});
            if (const float distance = glm::distance(onGround(spot), here());
                isFree(place) && (!least || distance < *least)) {
                least = distance;
                own_->place = place;
                effort = {.ticks = effort.ticks, .phase = walking, .goal = spot};
            }
        }
        if (!least) {
            return fail(Trouble::NoRoom);
        }
    }
    const Headway there = stepUp(job, direction(seat.heading));
    if (there == Headway::Done) {
        ask(Request::Sit, thing);
    }
    return there == Headway::Failed ? there : Headway::Running;
}

Headway Scholar::getUp(const Job& job) {
    if (own_->sitsOn != noThing) {
        own_->sitsOn = noThing;
        job.nextPhase();
    }
    return job.effort.phase == choosing || job.effort.inPhase >= settleTicks ? Headway::Done
                                                                             : Headway::Running;
}

Headway Scholar::swing(const Job& job) {
    const Fixture& door = job.given.target.shape;
    const std::int32_t thing = job.given.target.thing();
    const bool opens = job.given.deed.verb == Verb::Open;
    Effort& effort = job.effort;
    if ((state_.minds.thing(thing).open != 0) == opens) {
        if (effort.phase == reaching) {
            job.nextPhase();
        }
        return effort.phase != returning || drawBack(job) ? Headway::Done : Headway::Running;
    }
    const float middle = (door.low.x + door.high.x) / 2;
    const bool inFront = door.inOwnAxes(here()).y > 0;
    const float side = inFront ? 1 : -1;
    const float face = inFront ? door.high.z : door.low.z;
    if (effort.phase == choosing || effort.phase == returning) {
        effort = {.ticks = effort.ticks, .phase = walking};
    }
    // It may come round to the other side on its way.
    effort.goal = door.placed({middle, 0, face + side * (physique().radius + 0.22F)});
    if (const Headway there = stepUp(job, -side * direction(door.heading));
        there != Headway::Done) {
        return there;
    }
    if (reachOut(job, door.placed({middle, std::min(1.F, 0.6F * physique().stature), face}))) {
        if (opens && door.key != noThing && own_->holds != door.key) {
            return fail(Trouble::Locked);
        }
        ask(opens ? Request::Open : Request::Close, thing);
    }
    return effort.inPhase > patience ? fail(Trouble::InTheWay) : Headway::Running;
}

Headway Scholar::pickUp(const Job& job) {
    const std::int32_t item = job.given.target.thing();
    const Thing& thing = state_.minds.thing(item);
    Effort& effort = job.effort;
    if (own_->holds == item) {
        if (effort.phase == reaching) {
            job.nextPhase();
        }
        return effort.phase != returning || drawBack(job) ? Headway::Done : Headway::Running;
    }
    if (own_->holds != noThing || thing.holder != nobody) {
        return fail(own_->holds != noThing ? Trouble::HandsFull : Trouble::Taken);
    }
    const Vec2 place = onGround(thing.position);
    if (effort.phase == choosing || effort.phase == returning || effort.mark != place) {
        effort = {
            .ticks = effort.ticks, .phase = walking, .goal = spotBeside(place), .mark = place};
    }
    if (const Headway there = stepUp(job, place - here()); there != Headway::Done) {
        return there;
    }
    if (reachOut(job, thing.position + Vec3(0, job.given.target.shape.high.y / 2, 0))) {
        ask(Request::Take, item);
    }
    return Headway::Running;
}

Headway Scholar::putDown(const Job& job) {
    const Referent& target = job.given.target;
    Effort& effort = job.effort;
    if (own_->holds == noThing) {
        if (effort.phase == reaching) {
            job.nextPhase();
        }
        return effort.phase != returning ? fail(Trouble::HandsEmpty)
               : drawBack(job)           ? Headway::Done
                                         : Headway::Running;
    }
    if (effort.phase == choosing && target.sort == Referent::Sort::None) {
        const Vec2 ahead = here() + direction(body().heading) * (physique().radius + 0.15F);
        const Vec3 eye = eyeOf(state_, agent_);
        const bool room = state_.scenery->hider(eye, atHeight(ahead, eye.y)) == nullptr;
        effort = {.ticks = effort.ticks, .phase = reaching, .mark = room ? ahead : here()};
    } else if (effort.phase == choosing) {
        const auto found = locate(target);
        if (!found) {
            return fail(Trouble::Nobody);
        }
        Vec2 place = nearestOn(target, *found, 0.15F);
        if (found->one != nobody) { // At their feet.
            place +=
                unitOr(here() - place, Vec2(0)) * (state_.physiques[found->one].radius + 0.15F);
        }
        effort = {
            .ticks = effort.ticks, .phase = walking, .goal = spotBeside(place), .mark = place};
    }
    if (const Headway there = stepUp(job, effort.mark - here()); there != Headway::Done) {
        return there;
    }
    const float floor = state_.scenery->floorBelow(atHeight(effort.mark, eyeOf(state_, agent_).y));
    if (reachOut(job,
                 atHeight(effort.mark, floor + state_.minds.fixture(own_->holds).high.y / 2))) {
        ask(Request::Drop, own_->holds);
    }
    return Headway::Running;
}

} // namespace populace
