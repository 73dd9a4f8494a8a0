#include "sim/minds/handover.h"

#include "sim/minds/curriculum.h"
#include "sim/minds/things.h"

namespace populace {
namespace {

/// `noThing` for one that is gone, or that the author has moved.
std::int32_t heirOfThing(const Minds& from, const Minds& to, std::int32_t thing) {
    const std::int32_t heir = thing == noThing ? noThing : to.thingNamed(from.fixture(thing).id);
    const auto placing = [](const Fixture& it) {
        return std::tie(it.use, it.position, it.heading, it.open);
    };
    return heir != noThing && placing(from.fixture(thing)) == placing(to.fixture(heir)) ? heir
                                                                                        : noThing;
}

void handThinking(const Minds& from, const Thinking& old, Minds& to, Thinking& heir) {
    const Curriculum& before = curriculumOf(from, old);
    const Curriculum& after = curriculumOf(to, heir);
    const std::byte* source = from.memory.data() + firstByteOf(old);
    std::byte* memory = to.memory.data() + firstByteOf(heir);
    heir.holds = heirOfThing(from, to, old.holds);
    const std::int32_t seat = heirOfThing(from, to, old.sitsOn);
    heir.sitsOn = seat != noThing && old.place < placesOn(to.fixture(seat)) ? seat : noThing;
    heir.place = old.place;
    heir.caller = old.caller;
    heir.mood = old.mood;
    for (std::size_t i = 0; i < before.variables.size(); ++i) {
        const auto found = std::ranges::find(after.variables, before.variables[i]);
        if (found != after.variables.end()) {
            std::copy_n(source + i * sizeof(float), sizeof(float),
                        memory + static_cast<std::size_t>(found - after.variables.begin()) *
                                     sizeof(float));
        }
    }
    if (before.meaning.bits() == after.meaning.bits()) {
        const std::uint32_t first = after.courses.front().begin;
        std::copy(source + first, source + before.bytes, memory + first);
        heir.headway = old.headway;
        heir.trouble = old.trouble;
        heir.shows = old.shows;
        heir.reach = old.reach;
        heir.reaching = old.reaching;
    }
}

/// What a mind records, as text. Examples of other senses are of no use to it.
std::vector<std::string> sensesOf(const Minds& minds, const std::string& mind) {
    std::vector<std::string> texts;
    for (const auto& curriculum : minds.curricula) {
        if (const auto& own = curriculum->courses.front(); own.mind == mind && own.thinker) {
            for (const Formula sense : own.thinker->senses()) {
                texts.push_back((*curriculum)[sense].text);
            }
        }
    }
    return texts;
}

} // namespace

void handMinds(const State& from, State& to, std::span<const Inhabitant> heirs) {
    const Minds& old = from.minds;
    Minds& minds = to.minds;
    for (std::int32_t thing = 0; thing < std::ssize(old.things); ++thing) {
        if (const std::int32_t heir = heirOfThing(old, minds, thing); heir != noThing) {
            Inhabitant& holder = (minds.thing(heir) = old.thing(thing)).holder;
            holder = holder == nobody ? nobody : heirs[holder];
        }
    }
    for (const Thinking& one : old.thinkers) {
        if (const Thinking* heir = minds.find(heirs[one.agent])) {
            to.kinetics[heir->agent] = from.kinetics[one.agent];
            handThinking(old, one, minds,
                         minds.thinkers[static_cast<std::size_t>(heir - minds.thinkers.data())]);
        } else if (const std::int32_t dropped = heirOfThing(old, minds, one.holds);
                   dropped != noThing) {
            minds.thing(dropped).position = from.kinetics[one.agent].position;
        }
    }
    for (Thing& thing : minds.things) {
        if (thing.holder != nobody && to.isVisitor(thing.holder)) {
            const auto was = std::ranges::find(heirs, thing.holder) - heirs.begin();
            to.kinetics[thing.holder] = from.kinetics[static_cast<std::size_t>(was)];
        }
    }
    for (const Demonstration& shown : old.demonstrations) {
        if (sensesOf(old, shown.mind) == sensesOf(minds, shown.mind)) {
            minds.demonstrations.push_back(shown);
        }
    }
    takeStock(to);
    hangDoors(to);
}

} // namespace populace
