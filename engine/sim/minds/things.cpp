#include "sim/minds/things.h"

#include "asset/extent.h"
#include "props/furnishing.h"
#include "schema/describe.h"
#include "sim/minds/curriculum.h"
#include "sim/visitors/building.h"

namespace populace {
namespace {

using Request = Thinking::Request;

constexpr float placeWidth = 0.7F;
constexpr float benchHeight = 0.47F;
constexpr Tick signalLasts = ticksPerSecond / 2;

bool doorwayIsFree(const State& state, const Crowd& crowd, const Fixture& door) {
    constexpr float widestBody = 3;
    const Area leaf{onGround(door.low), onGround(door.high)};
    const float reach = glm::length(door.low) + glm::length(door.high) + widestBody;
    return std::ranges::none_of(
        inhabitantsNear(crowd, state, door.position, reach), [&](Inhabitant one) {
            const Vec2 place = door.inOwnAxes(onGround(state.kinetics[one].position));
            return glm::distance(place, leaf.nearestTo(place)) < state.physiques[one].radius;
        });
}

/// Returns whether a door moved.
bool grant(State& state, const Crowd& crowd, Thinking& one) {
    Thing& thing = state.minds.thing(one.wanted);
    if (one.request == Request::Take && thing.holder == nobody) {
        thing.holder = one.agent;
        one.holds = one.wanted;
    } else if (one.request == Request::Drop) {
        const Fixture& item = state.minds.fixture(one.wanted);
        thing = {one.reach - Vec3(0, item.high.y / 2, 0), state.kinetics[one.agent].heading};
        one.holds = noThing;
    } else if (one.request == Request::Sit && (thing.sitters >> one.place & 1U) == 0) {
        thing.sitters |= 1U << one.place;
        one.sitsOn = one.wanted;
    } else if (thing.open == 0 ? one.request == Request::Open
                               : one.request == Request::Close &&
                                     doorwayIsFree(state, crowd, state.minds.fixture(one.wanted))) {
        thing.open = 1 - thing.open;
        thing.swung = state.tick;
        return true;
    }
    return false;
}

void deliver(State& state, const Crowd& crowd, const Thinking& sender, std::uint32_t task) {
    Minds& minds = state.minds;
    const Deed& deed = curriculumOf(minds, sender).tasks[task].deed;
    const Vec3& from = state.kinetics[sender.agent].position;
    const float range = deed.distance.drawn(sender.random[task][1], 10);
    for (const Inhabitant other : inhabitantsNear(crowd, state, from, range)) {
        const Thinking* hearer = minds.find(other);
        if (hearer == nullptr || other == sender.agent) {
            continue;
        }
        const Curriculum& mind = curriculumOf(minds, *hearer);
        if (const auto known = std::ranges::find(mind.heard, deed.signal);
            known != mind.heard.end()) {
            auto* until =
                reinterpret_cast<Tick*>(&minds.memory[firstByteOf(*hearer) + mind.heardAt]);
            until[known - mind.heard.begin()] = state.tick + 1 + signalLasts;
            minds.thinkers[static_cast<std::size_t>(hearer - minds.thinkers.data())].caller = from;
        }
    }
}

Thing heldBy(const State& state, Inhabitant holder) {
    const Kinetics& body = state.kinetics[holder];
    const Vec3 hand = carryingPoint(state, holder);
    return {body.position + atHeight(fromBody(onGround(hand), direction(body.heading)), hand.y),
            body.heading, holder};
}

/// All but the visitors', which only their commands change.
void clearClaims(State& state) {
    for (Thing& thing : state.minds.things) {
        if (thing.holder != nobody && state.isVisitor(thing.holder)) {
            thing = heldBy(state, thing.holder);
        } else {
            thing.holder = nobody;
            thing.sitters = 0;
        }
    }
}

void claim(State& state, const Thinking& one) {
    if (one.holds != noThing) {
        state.minds.thing(one.holds) = heldBy(state, one.agent);
    }
    if (one.sitsOn != noThing) {
        state.minds.thing(one.sitsOn).sitters |= 1U << one.place;
    }
}

} // namespace

Fixture fixtureOf(const Prop& prop, const Assets& assets) {
    const bool bench = prop.shape == Shape::Bench;
    Fixture fixture{prop.id, bench && !prop.moves() ? PropUse::Seat : prop.use, prop.position,
                    radians(prop.heading)};
    Prop upright = prop;
    upright.position = {};
    upright.heading = 0;
    const Extent extent = extentOf(furnishingOf(upright, assets).shown);
    fixture.low = glm::min(fixture.low, extent.low);
    fixture.high = glm::max(fixture.high, extent.high);
    // The top of anything taller is taken for a backrest.
    fixture.seatHeight = bench                   ? benchHeight * prop.scale
                         : fixture.high.y > 0.7F ? benchHeight
                                                 : fixture.high.y;
    fixture.open = prop.open && prop.use == PropUse::Door;
    return fixture;
}

void takeThings(State& state, const Project& project) {
    std::vector<Prop> props;
    for (const auto& [handle, record] : project.world.all(Kind::Prop)) {
        Prop prop = resolve<Prop>(*record, state.random[record->text(idKey)]);
        if (prop.use != PropUse::Scenery || prop.shape == Shape::Bench) {
            props.push_back(std::move(prop));
        }
    }
    std::ranges::sort(props, {}, &Prop::id);
    Minds& minds = state.minds;
    minds.fixtures.clear();
    minds.things.clear();
    for (const Prop& prop : props) {
        const Fixture& fixture = minds.fixtures.emplace_back(fixtureOf(prop, project.assets));
        minds.things.push_back(
            {fixture.position, fixture.heading, nobody, 0, fixture.open ? 1U : 0U});
    }
    for (std::size_t i = 0; i < props.size(); ++i) {
        minds.fixtures[i].key = minds.thingNamed(props[i].key);
    }
    minds.shut = state.scenery;
    hangDoors(state);
}

void hangDoors(State& state) {
    const Minds& minds = state.minds;
    std::vector<std::string> open;
    for (std::size_t i = 0; i < minds.things.size(); ++i) {
        if (minds.things[i].open != 0) {
            open.push_back(minds.fixtures[i].id);
        }
    }
    state.scenery =
        open.empty() ? minds.shut : std::make_shared<const Scenery>(minds.shut->without(open));
    state.scenery = withBlocks(state.scenery, state.blocks);
    state.ways.clear();
}

void takeStock(State& state) {
    clearClaims(state);
    for (const Thinking& one : state.minds.thinkers) {
        claim(state, one);
    }
}

void grantRequests(State& state, const Crowd& crowd) {
    clearClaims(state);
    std::vector<Thinking*> askers;
    for (Thinking& one : state.minds.thinkers) {
        claim(state, one);
        if (one.request != Request::None || one.signals != 0 || one.beginsShow) {
            askers.push_back(&one);
        }
    }
    bool swung = false;
    for (Thinking* one : askers) {
        swung = (one->request != Request::None && grant(state, crowd, *one)) || swung;
        const std::vector<std::uint32_t>& sent = curriculumOf(state.minds, *one).sent;
        for (std::size_t i = 0; i < sent.size(); ++i) {
            if ((one->signals >> i & 1U) != 0) {
                deliver(state, crowd, *one, sent[i]);
            }
        }
        if (one->beginsShow) { // So that one gesture after another starts from its beginning.
            state.kinetics[one->agent].action = Action::None;
        }
    }
    if (swung) {
        hangDoors(state);
    }
}

std::uint32_t placesOn(const Fixture& seat) {
    return static_cast<std::uint32_t>(
        std::clamp((seat.high.x - seat.low.x) / placeWidth, 1.F, 32.F));
}

Vec3 placeOn(const Fixture& seat, std::uint32_t place) {
    const float share = (static_cast<float>(place) + 0.5F) / static_cast<float>(placesOn(seat));
    return {glm::mix(seat.low.x, seat.high.x, share), seat.seatHeight, seat.high.z - 0.14F};
}

Vec3 carryingPoint(const State& state, Inhabitant agent) {
    const Physique& physique = state.physiques[agent];
    return state.roster[agent].form() == Form::Humanoid
               ? physique.stature * Vec3(-0.13F, 0.58F, 0.17F)
               : Vec3(0, 0.65F * physique.stature, 0.7F * physique.stature);
}

} // namespace populace
