#include "sim/commands.h"

#include "core/language.h"
#include "core/overloaded.h"
#include "sim/animats/feeding.h"
#include "sim/persistence/saved_state.h"
#include "sim/setup/instantiate.h"
#include "sim/setup/live_edit.h"
#include "sim/setup/spawn.h"
#include "sim/visitors/building.h"
#include "sim/visitors/carrying.h"
#include "sim/visitors/input_validation.h"
#include "spatial/occupancy.h"
#include "world/references.h"

namespace populace {
namespace {

/// The free ground nearest to where a visitor wants to be. One who names a spot gets it even if
/// somebody stands there, since a visit must play as it was written.
Placement visitorPlacement(const State& state, const Body& body,
                           const std::optional<Placement>& wanted) {
    constexpr float furthest = 100;
    const Vec3 start = wanted ? wanted->position : entryPosition(state.settings);
    const Area around = Area::around(state.scenery->ground().nearestTo(onGround(start)), furthest);
    Occupancy taken;
    for (Inhabitant one = 0; one < state.size() && !wanted; ++one) {
        if (state.isPresent(one) && around.contains(onGround(state.kinematics[one].position))) {
            taken.add(state.cylinderOf(one));
        }
    }
    const auto isVacant = [&](const BodyCylinder& there) { return !taken.findOverlap(there); };
    return {freePlaceNear(body, start, *state.scenery, 0.25F, isVacant).position,
            wrapped(wanted ? wanted->heading : radians(state.settings.entry.heading))};
}

Result<Inhabitant> enter(State& state, const Enter& command) {
    Inhabitant visitor = state.find(command.id);
    if (visitor != nobody && state.isPresent(visitor)) {
        return error(phrase("{} is already in the world; give the visitor another id",
                            inQuotes(command.id)));
    }
    if (const auto member = splitMemberId(command.id);
        member && std::ranges::count(state.street.streams, member->first, &PeopleStream::id) > 0) {
        return error(
            phrase("{} is kept for one of the people who come and go; give the visitor another id",
                   inQuotes(command.id)));
    }
    if (visitor == nobody && state.size() - state.agents >= maxVisitors) {
        return error(phrase("a run admits at most {} visitors", maxVisitors));
    }
    const Placement at = visitorPlacement(state, Body(), command.at);
    if (visitor == nobody) {
        // Until it sets its appearance, a visitor looks the same in every world.
        const Appearance appearance{.wears = command.wears,
                                    .genes = randomGenes(Random()[command.id])};
        visitor = addVisitor(state, command.id, at, appearance);
    }
    state.kinematics[visitor] = {
        .position = at.position, .look = atHeight(direction(at.heading), 0), .heading = at.heading};
    state.reactions[visitor].mode = Mode::Visitor;
    state.inputStates[visitor - state.agents] = {.heading = at.heading};
    return visitor;
}

Result<Inhabitant> withInputState(State& state, Inhabitant visitor,
                                  const std::function<void(InputState&)>& change) {
    const auto possession = std::ranges::find(state.possessions, visitor, &Possession::agent);
    if (possession != state.possessions.end()) {
        change(possession->inputState);
        return visitor;
    }
    if (!state.isVisitor(visitor) || visitor >= state.size() || !state.isPresent(visitor)) {
        return error(phrase("that visitor is not in the world"));
    }
    change(state.inputStates[visitor - state.agents]);
    return visitor;
}

Result<Inhabitant> steer(State& state, const Steer& command) {
    constexpr float absurd = 1e6F;
    if (!(glm::length(command.velocity) < absurd && std::abs(command.heading) < absurd)) {
        return error(phrase("a visitor's velocity and heading must be ordinary numbers"));
    }
    return withInputState(state, command.visitor, [&](InputState& inputState) {
        inputState.velocity = noLongerThan(command.velocity, visitorTopSpeed);
        inputState.heading = wrapped(command.heading);
    });
}

Result<Inhabitant> makeGesture(State& state, const MakeGesture& command) {
    constexpr float longest = 120;
    constexpr Tick forever = INT32_MAX;
    if (!(command.seconds >= 0)) {
        return error(phrase("a gesture's length must be a number of seconds"));
    }
    return withInputState(state, command.visitor, [&](InputState& inputState) {
        if (inputState.gesturesUntil == forever &&
            inputState.assetGesture == command.assetGesture) {
            inputState.gesturesUntil = state.tick;
        } else if (state.tick >= inputState.gesturesUntil ||
                   inputState.gesturesUntil == forever) { // One is finished before the next begins.
            inputState.gesture = command.gesture;
            inputState.assetGesture = command.assetGesture;
            inputState.gesturesUntil =
                command.seconds > 0 ? state.tick + ticksIn(std::min(command.seconds, longest))
                                    : forever;
            state.kinematics[command.visitor].action = Action::None;
        }
    });
}

Result<Inhabitant> speak(State& state, const Say& command) {
    if (!isPlainLine(command.text, maxChatBytes)) {
        return error(phrase("say one line of plain text, of at most {} bytes", maxChatBytes));
    }
    const float seconds = 3 + static_cast<float>(command.text.size()) / 20;
    auto speaker = makeGesture(state, {command.visitor, Gesture::Speak, 0, seconds / 2});
    if (speaker) {
        std::erase_if(state.chatLines, [&](const ChatLine& one) {
            return one.speaker == *speaker || one.until <= state.tick;
        });
        state.chatLines.push_back({*speaker, command.text, state.tick + ticksIn(seconds)});
    }
    return speaker;
}

Result<Inhabitant> setAppearance(State& state, const SetAppearance& command) {
    const auto& [name, wears, genes] = command.appearance;

    if (!name.empty() && !isPlainLine(name, maxNameBytes)) {
        return error(phrase("a name is one line of plain text, of at most {} bytes", maxNameBytes));
    }
    if (!genesAreValid(genes)) {
        return error(phrase("each gene must be from 0 to 1"));
    }
    Profile& profile = state.roster[command.visitor];
    profile = visitorProfile(state.settings, profile.id, command.appearance);
    return command.visitor;
}

Traits visitorTraits(const Settings& settings) {
    Traits traits;
    traits.motion.maxSpeed = visitorTopSpeed;
    traits.vision = {settings.avatars.distance, settings.avatars.halfAngle};
    return traits;
}

Result<Inhabitant> possess(State& state, const std::string& id) {
    const Inhabitant agent = state.find(id);
    if (agent >= state.agents || state.inputStateOf(agent) != nullptr) {
        return error(phrase("there is no inhabitant {} that is free to possess", inQuotes(id)));
    }
    state.possessions.push_back({agent, {.heading = state.kinematics[agent].heading}});
    state.reactions[agent] = {.mode = Mode::Visitor};
    return agent;
}

Result<Inhabitant> unpossess(State& state, Inhabitant agent) {
    if (std::erase_if(state.possessions, [&](const auto& it) { return it.agent == agent; }) == 0) {
        return error(phrase("no inhabitant is possessed"));
    }
    state.reactions[agent] = {};
    return agent;
}

Result<Inhabitant> leave(State& state, Inhabitant visitor) {
    return state.isVisitor(visitor)
               ? withInputState(state, visitor,
                                [&](InputState&) {
                                    putDown(state, visitor);
                                    state.reactions[visitor].mode = Mode::Absent;
                                })
               : error(phrase("an inhabitant cannot leave its world; release it"));
}

Inhabitant forgetFeelings(State& state, const std::string& agent) {
    std::erase_if(state.memory.recollections,
                  [&](const Recollection& one) { return agent.empty() || one.agent == agent; });
    return nobody;
}

} // namespace

Profile visitorProfile(const Settings& settings, const std::string& id,
                       const Appearance& appearance) {
    Traits traits = visitorTraits(settings);
    traits.looks.character = appearance.wears;
    return {.id = id,
            .body = traits.body,
            .vision = traits.vision,
            .hearing = traits.hearing.radius,
            .genes = appearance.genes,
            .style = std::make_shared<const Style>(traits),
            .name = appearance.name.empty() ? nullptr
                                            : std::make_shared<const std::string>(appearance.name),
            .variety = Random()[appearance.name.empty() ? id : appearance.name]};
}

Inhabitant addVisitor(State& state, const std::string& id, const Placement& at,
                      const Appearance& appearance) {
    const Inhabitant visitor = addInhabitant(state, id, visitorTraits(state.settings), at);
    state.roster[visitor] = visitorProfile(state.settings, id, appearance);
    state.identities[visitor].tags = visitorTag;
    state.visitorIndex.add(state.roster, visitor);
    state.inputStates.emplace_back();
    return visitor;
}

Result<Inhabitant> applyCommand(State& state, const Command& command) {
    using Outcome = Result<Inhabitant>;
    const auto asVisitor = [&](const auto& it, auto handler) -> Outcome {
        const Inhabitant one = it.visitor;
        return state.isVisitor(one) && one < state.size() && state.isPresent(one)
                   ? handler(state, it)
                   : error(phrase("only a visitor who is in the world can do that"));
    };
    const auto ofNobody = [](const Status& status) {
        return status ? Outcome(nobody) : status.diagnostics();
    };
    return std::visit(
        Overloaded{
            [&](const Enter& it) { return enter(state, it); },
            [&](const Steer& it) { return steer(state, it); },
            [&](const MakeGesture& it) { return makeGesture(state, it); },
            [&](const SetMood& it) {
                return withInputState(state, it.visitor,
                                      [&](InputState& inputState) { inputState.mood = it.mood; });
            },
            [&](const Leave& it) { return leave(state, it.visitor); },
            [&](const UpdateProject& it) { return ofNobody(updateProject(state, *it.project)); },
            [&](const Possess& it) { return possess(state, it.agent); },
            [&](const Unpossess& it) { return unpossess(state, it.visitor); },
            [&](const Forget& it) { return Outcome(forgetFeelings(state, it.agent)); },
            [&](const SetAppearance& it) { return asVisitor(it, setAppearance); },
            [&](const Say& it) { return speak(state, it); },
            [&](const Carry& it) { return asVisitor(it, carry); },
            [&](const Build& it) { return asVisitor(it, build); },
            [&](const Feed& it) { return asVisitor(it, dropFood); },
            [&](const Demolish& it) { return ofNobody(demolish(state, it.builder)); },
            [&](const RestoreState& it) {
                return ofNobody(restoreState(state, it.savedState, ClockMode::Reset));
            }},
        command);
}

} // namespace populace
