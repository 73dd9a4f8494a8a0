#include "sim/minds/interactive_props.h"

#include "asset/bounding_box.h"
#include "props/prop_geometry.h"
#include "props/prop_resolver.h"
#include "sim/minds/compiled_mind.h"
#include "sim/visitors/building.h"
#include "world/original_ids.h"

namespace populace {
namespace {

using Request = MindInstance::Request;

constexpr float placeWidth = 0.7F;
constexpr float benchHeight = 0.47F;
constexpr Tick signalLasts = ticksPerSecond / 2;

bool doorwayIsFree(const State& state, const Crowd& crowd, const InteractiveProp& door) {
    constexpr float widestBody = 3;
    const Area leaf{onGround(door.low), onGround(door.high)};
    const float reach = glm::length(door.low) + glm::length(door.high) + widestBody;
    return std::ranges::none_of(
        inhabitantsNear(crowd, state, door.position, reach), [&](Inhabitant one) {
            const Vec2 place = door.toLocal(onGround(state.kinematics[one].position));
            const float rise = state.kinematics[one].position.y - door.position.y;
            return rise < door.high.y && rise + state.bodyLimits[one].stature > door.low.y &&
                   glm::distance(place, leaf.nearestTo(place)) < state.bodyLimits[one].radius;
        });
}

/// Returns whether a door moved.
bool grantRequest(State& state, const Crowd& crowd, MindInstance& one) {
    PropState& thing = state.minds.propState(one.requestedProp);
    if (one.request == Request::Take && thing.holder == nobody) {
        thing.holder = one.agent;
        one.holds = one.requestedProp;
    } else if (one.request == Request::Drop) {
        const InteractiveProp& item = state.minds.prop(one.requestedProp);
        thing = {one.reach - Vec3(0, item.high.y / 2, 0), state.kinematics[one.agent].heading};
        one.holds = noProp;
    } else if (one.request == Request::Sit && (thing.sitters >> one.seatSlot & 1U) == 0) {
        thing.sitters |= 1U << one.seatSlot;
        one.sitsOn = one.requestedProp;
    } else if (thing.open == 0
                   ? one.request == Request::Open
                   : one.request == Request::Close &&
                         doorwayIsFree(state, crowd, state.minds.prop(one.requestedProp))) {
        thing.open = 1 - thing.open;
        thing.toggledAt = state.tick;
        return true;
    }
    return false;
}

void deliverSignal(State& state, const Crowd& crowd, const MindInstance& sender,
                   std::uint32_t task) {
    Minds& minds = state.minds;
    const MindAction& action = compiledMindOf(minds, sender).tasks[task].action;
    const Vec3& from = state.kinematics[sender.agent].position;
    const float range = action.distance.sample(sender.random[task][1], 10);
    for (const Inhabitant other : inhabitantsNear(crowd, state, from, range)) {
        MindInstance* hearer = minds.find(other);
        if (hearer == nullptr || other == sender.agent) {
            continue;
        }
        const CompiledMind& mind = compiledMindOf(minds, *hearer);
        if (const auto known = std::ranges::find(mind.heardSignals, action.signal);
            known != mind.heardSignals.end()) {
            auto* until = reinterpret_cast<Tick*>(
                &minds.memory[memoryOffsetOf(*hearer) + mind.signalsOffset]);
            until[known - mind.heardSignals.begin()] = state.tick + 1 + signalLasts;
            hearer->caller = from;
        }
    }
}

PropState heldBy(const State& state, Inhabitant holder) {
    const Kinematics& body = state.kinematics[holder];
    const Vec3 hand = carryingPoint(state, holder);
    return {body.position + atHeight(fromBody(onGround(hand), direction(body.heading)), hand.y),
            body.heading, holder};
}

/// Clears the claims of minds. Those of visitors and of activities stay.
void clearClaims(State& state) {
    const std::vector<std::uint32_t>& claimed = state.street.seatClaims;
    for (std::size_t index = 0; index < state.minds.propStates.size(); ++index) {
        PropState& thing = state.minds.propStates[index];
        if (thing.holder != nobody && state.isVisitor(thing.holder)) {
            thing = heldBy(state, thing.holder);
        } else {
            thing.holder = nobody;
            thing.sitters = index < claimed.size() ? claimed[index] : 0;
        }
    }
}

void claim(State& state, const MindInstance& one) {
    if (one.holds != noProp) {
        state.minds.propState(one.holds) = heldBy(state, one.agent);
    }
    if (one.sitsOn != noProp) {
        state.minds.propState(one.sitsOn).sitters |= 1U << one.seatSlot;
    }
}

} // namespace

InteractiveProp interactivePropOf(const Prop& prop, const Assets& assets) {
    const bool bench = prop.shape == Shape::Bench;
    InteractiveProp interactive{prop.id, bench && !prop.moves() ? PropUse::Seat : prop.use,
                                prop.position, radians(prop.heading)};
    Prop upright = prop;
    upright.position = {};
    upright.heading = 0;
    const BoundingBox extent = boundingBoxOf(buildPropGeometry(upright, assets).visible);
    interactive.low = glm::min(interactive.low, extent.low);
    interactive.high = glm::max(interactive.high, extent.high);
    // The top of anything taller is taken for a backrest.
    interactive.seatHeight = bench                       ? benchHeight * prop.scale
                             : interactive.high.y > 0.7F ? benchHeight
                                                         : interactive.high.y;
    interactive.open = prop.open && prop.use == PropUse::Door;
    return interactive;
}

void loadInteractiveProps(State& state, const Project& project) {
    const PropResolver resolveProp(project.world, project.assets, state.random);
    std::vector<Prop> props;
    for (const Handle handle : inOriginalOrder(project.world, {Kind::Prop})) {
        Prop prop = resolveProp(*project.world.find(handle));
        if (prop.use != PropUse::Scenery || prop.shape == Shape::Bench) {
            props.push_back(std::move(prop));
        }
    }
    Minds& minds = state.minds;
    minds.props.clear();
    minds.propStates.clear();
    for (const Prop& prop : props) {
        const InteractiveProp& interactive =
            minds.props.emplace_back(interactivePropOf(prop, project.assets));
        minds.propStates.push_back(
            {interactive.position, interactive.heading, nobody, 0, interactive.open ? 1U : 0U});
    }
    minds.propIndex = IdIndex(minds.props, 0, props.size());
    for (std::size_t i = 0; i < props.size(); ++i) {
        minds.props[i].key = minds.findProp(props[i].key);
    }
    minds.closedScenery = state.scenery;
    rebuildScenery(state);
    state.plannedScenery = {state.scenery};
}

void rebuildScenery(State& state) {
    const Minds& minds = state.minds;
    std::vector<std::string> open;
    for (std::size_t i = 0; i < minds.propStates.size(); ++i) {
        if (minds.propStates[i].open != 0) {
            open.push_back(minds.props[i].id);
        }
    }
    state.scenery = open.empty()
                        ? minds.closedScenery
                        : std::make_shared<const Scenery>(minds.closedScenery->without(open));
    state.scenery = withBlocks(state.scenery, state.blocks);
}

void rebuildClaims(State& state) {
    clearClaims(state);
    for (const MindInstance& one : state.minds.instances) {
        claim(state, one);
    }
}

void grantRequests(State& state, const Crowd& crowd) {
    clearClaims(state);
    std::vector<MindInstance*> askers;
    for (MindInstance& one : state.minds.instances) {
        claim(state, one);
        if (one.request != Request::None || one.signals != 0 || one.restartsAnimation) {
            askers.push_back(&one);
        }
    }
    bool swung = false;
    for (MindInstance* one : askers) {
        swung = (one->request != Request::None && grantRequest(state, crowd, *one)) || swung;
        const std::vector<std::uint32_t>& sent = compiledMindOf(state.minds, *one).signalTasks;
        for (std::size_t i = 0; i < sent.size(); ++i) {
            if ((one->signals >> i & 1U) != 0) {
                deliverSignal(state, crowd, *one, sent[i]);
            }
        }
        if (one->restartsAnimation) { // So that one gesture after another starts from its
                                      // beginning.
            state.kinematics[one->agent].action = Action::None;
        }
    }
    if (swung) {
        rebuildScenery(state);
    }
}

std::uint32_t seatSlotCount(const InteractiveProp& seat) {
    return static_cast<std::uint32_t>(
        std::clamp((seat.high.x - seat.low.x) / placeWidth, 1.F, 32.F));
}

Vec3 seatSlotPosition(const InteractiveProp& seat, std::uint32_t place) {
    const float share =
        (static_cast<float>(place) + 0.5F) / static_cast<float>(seatSlotCount(seat));
    return {glm::mix(seat.low.x, seat.high.x, share), seat.seatHeight, seat.high.z - 0.14F};
}

Vec3 carryingPoint(const State& state, Inhabitant agent) {
    const BodyLimits& bodyLimits = state.bodyLimits[agent];
    return state.roster[agent].form() == Form::Humanoid
               ? bodyLimits.stature * Vec3(-0.13F, 0.58F, 0.17F)
               : Vec3(0, 0.65F * bodyLimits.stature, 0.7F * bodyLimits.stature);
}

} // namespace populace
