#include "sim/minds/showing.h"

#include "sim/minds/curriculum.h"
#include "sim/minds/things.h"

namespace populace {
namespace {

constexpr Tick swingTicks = ticksPerSecond / 2;

const Deed* shownBy(const Minds& minds, const Thinking* one) {
    return one == nullptr || one->shows < 0
               ? nullptr
               : &curriculumOf(minds, *one).tasks[static_cast<std::size_t>(one->shows)].deed;
}

Vec3 inBodyAxes(const Kinetics& body, const Vec3& point) {
    const Vec3 offset = point - body.position;
    return atHeight(fromBody(onGround(offset), direction(-body.heading)), offset.y);
}

Vec3 handOf(const State& state, const Thinking& one) {
    return glm::mix(carryingPoint(state, one.agent),
                    inBodyAxes(state.kinetics[one.agent], one.reach),
                    glm::smoothstep(0.F, 1.F, one.reaching));
}

/// It turns about its right edge, toward its front.
PropPose poseOfDoor(const Fixture& door, const Thing& thing, Tick now) {
    const float moved = std::min(static_cast<float>(now - thing.swung) / swingTicks, 1.F);
    const float heading = door.heading - pi / 2 * (thing.open != 0 ? moved : 1 - moved);
    const Vec3 hinge(door.low.x, 0, 0);
    return {door.id,
            door.placed(hinge) - atHeight(fromBody(onGround(hinge), direction(heading)), 0),
            heading};
}

} // namespace

Gesture gestureOf(const State& state, Inhabitant agent) {
    if (state.kinetics[agent].action != Action::Gesture) {
        return {};
    }
    const Deed* deed = shownBy(state.minds, state.minds.find(agent));
    return deed == nullptr ? Gesture() : deed->verb == Verb::Say ? Gesture::Speak : deed->gesture;
}

std::vector<Conduct> conductsOf(const State& state) {
    std::vector<Conduct> conducts;
    for (const Thinking& one : state.minds.thinkers) {
        const Deed* deed = shownBy(state.minds, &one);
        const bool handles = one.holds != noThing || one.reaching > 0;
        if (deed == nullptr && !handles && one.sitsOn == noThing) {
            continue;
        }
        Conduct& conduct = conducts.emplace_back(Conduct{one.agent});
        if (deed != nullptr) {
            conduct.says = deed->verb == Verb::Say ? deed->text : "";
            conduct.clip = deed->verb == Verb::Play ? deed->clip : "";
        }
        if (handles) {
            conduct.hand = handOf(state, one);
        }
        if (one.sitsOn != noThing) {
            const Fixture& seat = state.minds.fixture(one.sitsOn);
            conduct.seat =
                inBodyAxes(state.kinetics[one.agent], seat.placed(placeOn(seat, one.place)));
        }
    }
    return conducts;
}

std::vector<PropPose> propPosesOf(const State& state) {
    const Minds& minds = state.minds;
    std::vector<PropPose> poses;
    for (std::size_t i = 0; i < minds.things.size(); ++i) {
        const Fixture& fixture = minds.fixtures[i];
        const Thing& thing = minds.things[i];
        if (fixture.use == PropUse::Door) {
            poses.push_back(poseOfDoor(fixture, thing, state.tick));
        } else if (thing.holder != nobody) {
            const Thinking* agent = minds.find(thing.holder);
            const Vec3 hand =
                agent != nullptr ? handOf(state, *agent) : carryingPoint(state, thing.holder);
            poses.push_back({fixture.id, hand - Vec3(0, fixture.high.y / 2, 0), 0, thing.holder});
        } else if (fixture.use == PropUse::Item) {
            poses.push_back({fixture.id, thing.position, thing.heading});
        }
    }
    return poses;
}

} // namespace populace
