#include "sim/minds/interactive_props.h"
#include "sim/minds/mind_interpreter.h"
#include "sim/perception/senses.h"

namespace populace {
namespace {

using Request = MindInstance::Request;

// The phases of an effort.
constexpr std::int32_t choosing = 0;
constexpr std::int32_t walking = 1;
constexpr std::int32_t turning = 2;
constexpr std::int32_t reaching = 3;
constexpr std::int32_t returning = 4;

constexpr Tick reachTicks = ticksPerSecond / 2;
constexpr Tick settleTicks = 24;
constexpr Tick doorTimeout = 3 * ticksPerSecond;

} // namespace

void MindInterpreter::requestChange(Request request, std::int32_t thing) {
    instance_->request = request;
    instance_->requestedProp = thing;
}

Headway MindInterpreter::approachAndFace(const TaskContext& job, Vec2 facing) {
    Effort& effort = job.effort;
    if (effort.phase == walking) {
        insists_ = true;
        // If others or the scenery block the exact position, a nearby one will do.
        const bool held = effort.inPhase > ticksPerSecond &&
                          lengthSquared(body().velocity) < square(standingSpeed);
        if (const Headway walked = walk(job, effort.goal, held ? 0.5F : 0.1F);
            walked != Headway::Done) {
            return walked;
        }
        job.nextPhase();
    }
    if (effort.phase == turning) {
        if (!turn(facing)) {
            return Headway::Running;
        }
        job.nextPhase();
    }
    return Headway::Done;
}

bool MindInterpreter::reachOut(const TaskContext& job, const Vec3& point) {
    instance_->reach = point;
    instance_->reaching = std::min(static_cast<float>(job.effort.inPhase + 1) / reachTicks, 1.F);
    return instance_->reaching == 1;
}

bool MindInterpreter::retractHand(const TaskContext& job) {
    instance_->reaching = std::max(1 - static_cast<float>(job.effort.inPhase) / reachTicks, 0.F);
    return instance_->reaching == 0;
}

Headway MindInterpreter::sit(const TaskContext& job) {
    const InteractiveProp& seat = job.compiled.target.shape;
    const std::int32_t thing = job.compiled.target.thing();
    Effort& effort = job.effort;
    if (instance_->sitsOn == thing) {
        return effort.phase != reaching || effort.inPhase >= settleTicks ? Headway::Done
                                                                         : Headway::Running;
    }
    instance_->sitsOn = noProp;
    const auto isFree = [&](std::uint32_t place) {
        return place < seatSlotCount(seat) &&
               (state_.minds.propState(thing).sitters >> place & 1U) == 0;
    };
    if (effort.phase == choosing || !isFree(instance_->seatSlot)) {
        std::optional<float> least;
        for (std::uint32_t place = 0; place < seatSlotCount(seat); ++place) {
            const Vec3 position = seat.toWorld(
                {seatSlotPosition(seat, place).x, 0, seat.high.z + bodyLimits().radius + 0.07F});
            if (const float distance = glm::distance(onGround(position), here());
                isFree(place) && (!least || distance < *least)) {
                least = distance;
                instance_->seatSlot = place;
                effort = {.ticks = effort.ticks, .phase = walking, .goal = position};
            }
        }
        if (!least) {
            return fail(FailureReason::NoRoom);
        }
    }
    const Headway there = approachAndFace(job, direction(seat.heading));
    if (there == Headway::Done) {
        requestChange(Request::Sit, thing);
    }
    return there == Headway::Failed ? there : Headway::Running;
}

Headway MindInterpreter::getUp(const TaskContext& job) {
    if (instance_->sitsOn != noProp) {
        instance_->sitsOn = noProp;
        job.nextPhase();
    }
    return job.effort.phase == choosing || job.effort.inPhase >= settleTicks ? Headway::Done
                                                                             : Headway::Running;
}

Headway MindInterpreter::useDoor(const TaskContext& job) {
    const InteractiveProp& door = job.compiled.target.shape;
    const std::int32_t thing = job.compiled.target.thing();
    const bool opens = job.compiled.action.verb == Verb::Open;
    Effort& effort = job.effort;
    if ((state_.minds.propState(thing).open != 0) == opens) {
        if (effort.phase == reaching) {
            job.nextPhase();
        }
        return effort.phase != returning || retractHand(job) ? Headway::Done : Headway::Running;
    }
    const float middle = (door.low.x + door.high.x) / 2;
    const bool inFront = door.toLocal(here()).y > 0;
    const float side = inFront ? 1 : -1;
    const float face = inFront ? door.high.z : door.low.z;
    if (effort.phase == choosing || effort.phase == returning) {
        effort = {.ticks = effort.ticks, .phase = walking};
    }
    // It may come round to the other side on its way.
    effort.goal = door.toWorld({middle, 0, face + side * (bodyLimits().radius + 0.22F)});
    if (const Headway there = approachAndFace(job, -side * direction(door.heading));
        there != Headway::Done) {
        return there;
    }
    if (reachOut(job, door.toWorld({middle, std::min(1.F, 0.6F * bodyLimits().stature), face}))) {
        if (opens && door.key != noProp && instance_->holds != door.key) {
            return fail(FailureReason::Locked);
        }
        requestChange(opens ? Request::Open : Request::Close, thing);
    }
    return effort.inPhase > doorTimeout ? fail(FailureReason::Obstructed) : Headway::Running;
}

Headway MindInterpreter::pickUp(const TaskContext& job) {
    const std::int32_t item = job.compiled.target.thing();
    const PropState& thing = state_.minds.propState(item);
    Effort& effort = job.effort;
    if (instance_->holds == item) {
        if (effort.phase == reaching) {
            job.nextPhase();
        }
        return effort.phase != returning || retractHand(job) ? Headway::Done : Headway::Running;
    }
    if (instance_->holds != noProp || thing.holder != nobody) {
        return fail(instance_->holds != noProp ? FailureReason::HandsFull : FailureReason::Taken);
    }
    const Vec2 place = onGround(thing.position);
    if (effort.phase == choosing || effort.phase == returning || effort.mark != place) {
        effort = {.ticks = effort.ticks,
                  .phase = walking,
                  .goal = standingPointBeside(thing.position),
                  .mark = place};
    }
    if (const Headway there = approachAndFace(job, place - here()); there != Headway::Done) {
        return there;
    }
    if (reachOut(job, thing.position + Vec3(0, job.compiled.target.shape.high.y / 2, 0))) {
        requestChange(Request::Take, item);
    }
    return Headway::Running;
}

Headway MindInterpreter::putDown(const TaskContext& job) {
    const MindTarget& target = job.compiled.target;
    Effort& effort = job.effort;
    if (instance_->holds == noProp) {
        if (effort.phase == reaching) {
            job.nextPhase();
        }
        return effort.phase != returning ? fail(FailureReason::HandsEmpty)
               : retractHand(job)        ? Headway::Done
                                         : Headway::Running;
    }
    if (effort.phase == choosing && target.category == MindTarget::Category::None) {
        const Vec2 ahead = here() + direction(body().heading) * (bodyLimits().radius + 0.15F);
        const Vec3 eye = eyePosition(state_, agent_);
        const bool room = state_.scenery->findOccluder(eye, atHeight(ahead, eye.y)) == nullptr;
        effort = {.ticks = effort.ticks, .phase = reaching, .mark = room ? ahead : here()};
    } else if (effort.phase == choosing) {
        const auto found = locate(target);
        if (!found) {
            return fail(FailureReason::NoTarget);
        }
        Vec2 place = nearestOn(target, *found, 0.15F);
        if (found->one != nobody) { // At their feet.
            place +=
                unitOr(here() - place, Vec2(0)) * (state_.bodyLimits[found->one].radius + 0.15F);
        }
        effort = {.ticks = effort.ticks,
                  .phase = walking,
                  .goal = standingPointBeside(atHeight(place, found->position.y)),
                  .mark = place};
    }
    if (const Headway there = approachAndFace(job, effort.mark - here()); there != Headway::Done) {
        return there;
    }
    const float floor =
        state_.scenery->floorBelow(atHeight(effort.mark, eyePosition(state_, agent_).y));
    if (reachOut(job,
                 atHeight(effort.mark, floor + state_.minds.prop(instance_->holds).high.y / 2))) {
        requestChange(Request::Drop, instance_->holds);
    }
    return Headway::Running;
}

} // namespace populace
