#include "sim/minds/transfer_minds.h"

#include "sim/minds/compiled_mind.h"
#include "sim/minds/interactive_props.h"

namespace populace {
namespace {

/// Returns `noProp` for a prop that is gone, or that the author has moved.
std::int32_t newPropIndex(const State& from, const State& to, std::int32_t thing) {
    const std::int32_t successor =
        thing == noProp ? noProp
                        : to.minds.findProp(idAfterEdit(from, to, from.minds.prop(thing).id));
    const auto placing = [](const InteractiveProp& it) {
        return std::tie(it.use, it.position, it.heading, it.open);
    };
    return successor != noProp &&
                   placing(from.minds.prop(thing)) == placing(to.minds.prop(successor))
               ? successor
               : noProp;
}

void transferMindInstance(const State& from, const MindInstance& old, State& to,
                          MindInstance& successor) {
    const CompiledMind& before = compiledMindOf(from.minds, old);
    const CompiledMind& after = compiledMindOf(to.minds, successor);
    const std::byte* source = from.minds.memory.data() + memoryOffsetOf(old);
    std::byte* memory = to.minds.memory.data() + memoryOffsetOf(successor);
    successor.holds = newPropIndex(from, to, old.holds);
    const std::int32_t seat = newPropIndex(from, to, old.sitsOn);
    successor.sitsOn =
        seat != noProp && old.seatSlot < seatSlotCount(to.minds.prop(seat)) ? seat : noProp;
    successor.seatSlot = old.seatSlot;
    successor.caller = old.caller;
    successor.mood = old.mood;
    for (std::size_t i = 0; i < before.variables.size(); ++i) {
        const auto found = std::ranges::find(after.variables, before.variables[i]);
        if (found != after.variables.end()) {
            std::copy_n(source + i * sizeof(float), sizeof(float),
                        memory + static_cast<std::size_t>(found - after.variables.begin()) *
                                     sizeof(float));
        }
    }
    if (before.layoutHash.bits() == after.layoutHash.bits()) {
        const std::uint32_t first = after.modules.front().begin;
        std::copy(source + first, source + before.bytes, memory + first);
        successor.headway = old.headway;
        successor.leavesToRoutine = old.leavesToRoutine;
        successor.failure = old.failure;
        successor.shownTask = old.shownTask;
        successor.reach = old.reach;
        successor.reaching = old.reaching;
    }
}

/// The senses that a mind records, as text. Examples of other senses are of no use to it.
std::vector<std::string> sensorFormulas(const Minds& minds, const std::string& mind) {
    std::vector<std::string> texts;
    for (const auto& compiledMind : minds.compiledMinds) {
        if (const auto& own = compiledMind->modules.front(); own.mind == mind && own.thinker) {
            for (const Formula sense : own.thinker->senses()) {
                texts.push_back((*compiledMind)[sense].text);
            }
        }
    }
    return texts;
}

} // namespace

void transferMinds(const State& from, State& to, std::span<const Inhabitant> newIndices) {
    const Minds& old = from.minds;
    Minds& minds = to.minds;
    for (std::int32_t thing = 0; thing < std::ssize(old.propStates); ++thing) {
        if (const std::int32_t successor = newPropIndex(from, to, thing); successor != noProp) {
            Inhabitant& holder = (minds.propState(successor) = old.propState(thing)).holder;
            holder = holder == nobody ? nobody : newIndices[holder];
        }
    }
    for (const MindInstance& one : old.instances) {
        if (MindInstance* successor = minds.find(newIndices[one.agent])) {
            transferMindInstance(from, one, to, *successor);
        } else if (const std::int32_t dropped = newPropIndex(from, to, one.holds);
                   dropped != noProp) {
            minds.propState(dropped).position = from.kinematics[one.agent].position;
        }
    }
    for (const Demonstration& shown : old.demonstrations) {
        const std::string mind = idAfterEdit(from, to, shown.mind);
        if (sensorFormulas(old, shown.mind) == sensorFormulas(minds, mind)) {
            Demonstration& kept = minds.demonstrations.emplace_back(shown);
            kept.agent = idAfterEdit(from, to, shown.agent);
            kept.mind = mind;
        }
    }
}

} // namespace populace
