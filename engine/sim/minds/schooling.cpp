#include "sim/minds/schooling.h"

#include "core/language.h"
#include "expr/scanner.h"
#include "sim/minds/names.h"
#include "sim/minds/tuition.h"
#include "world/mind.h"

#include <cstring>
#include <ranges>
#include <set>

namespace populace {
namespace {

constexpr std::size_t mostFaults = 100;
constexpr std::size_t mostBytes = std::size_t{1} << 30U;

using Values = std::map<std::string, Spread>;

/// Each mind's own variables, by its id.
std::map<std::string, Values> declarationsIn(const World& world, Diagnostics& faults) {
    std::map<std::string, Values> declared;
    for (const auto& [handle, record] : world.all(Kind::Mind)) {
        const std::string& id = record->text(idKey);
        Values& values = declared[id];
        for (const auto& [name, value] : resolve<Mind>(*record).variables) {
            const bool taken = expr::isReserved(name) ||
                               std::ranges::count(senseNames(), name, &SenseName::word) > 0;
            if (taken || !expr::isWord(name)) {
                faults.push_back(
                    faultInMind(id, Severity::Error, say("variable {}", inQuotes(name)),
                                taken ? say("conditions already use that word; choose another")
                                      : say("a name has only letters, digits and '_', and starts "
                                            "with a letter")));
            } else {
                values[name] = value;
            }
        }
    }
    return declared;
}

void reviewSignals(Minds& minds) {
    std::set<std::string> sent;
    for (const auto& mind : minds.curricula) {
        for (const std::uint32_t task : mind->sent) {
            sent.insert(mind->tasks[task].deed.signal);
        }
    }
    for (const auto& mind : minds.curricula) {
        for (const std::string& signal : mind->heard) {
            if (!sent.contains(signal)) {
                minds.faults.push_back(faultInMind(
                    mind->id(), Severity::Warning, "",
                    say("it waits for the signal {}, which no mind sends", inQuotes(signal))));
            }
        }
    }
}

void reviewKeys(Minds& minds, const World& world) {
    for (const Fixture& door : minds.fixtures) {
        const std::string& key = world.find(Kind::Prop, door.id)->text(keyOf<&Prop::key>());
        if (door.use == PropUse::Door && !key.empty() &&
            (door.key == noThing || minds.fixture(door.key).use != PropUse::Item)) {
            minds.faults.push_back(
                {.severity = Severity::Error,
                 .message =
                     say("the key of {} is {}, which cannot be carried; set its use to 'item'",
                         inQuotes(door.id), inQuotes(key)),
                 .entity = door.id});
        }
    }
}

/// Returns false if there is no room for it.
bool enrol(State& state, Inhabitant agent, std::uint32_t curriculum, const Values& values) {
    Minds& minds = state.minds;
    const std::size_t first = minds.memory.size();
    if (first + minds.curricula[curriculum]->bytes > mostBytes) {
        return false;
    }
    const Random random = state.randomOf(agent)["mind"];
    minds.thinkers.push_back({.random = random,
                              .agent = agent,
                              .curriculum = curriculum,
                              .memory = static_cast<std::uint32_t>(first / 8),
                              .caller = state.kinetics[agent].position});
    minds.memory.resize(first + minds.curricula[curriculum]->bytes);
    for (std::size_t at = first; const auto& [name, spread] : values) {
        const float value = spread.drawn(random[name]);
        std::memcpy(&minds.memory[at], &value, sizeof value);
        at += sizeof value;
    }
    return true;
}

} // namespace

void giveMinds(State& state, const Project& project, std::span<const Pupil> pupils) {
    Minds& minds = state.minds;
    minds = {.fixtures = std::move(minds.fixtures),
             .shut = minds.shut,
             .things = std::move(minds.things)};
    std::map<std::string, Values> declared = declarationsIn(project.world, minds.faults);
    Values all;
    for (const auto& [id, values] : declared) {
        all.insert(values.begin(), values.end());
    }
    const auto names = std::views::keys(all);
    for (auto& [id, values] : declared) {
        values.insert(all.begin(), all.end());
        minds.curricula.push_back(std::make_shared<const Curriculum>(
            curriculumFor(id, {names.begin(), names.end()}, state, project, minds.faults)));
    }
    reviewSignals(minds);
    reviewKeys(minds, project.world);
    minds.faults.resize(std::min(minds.faults.size(), mostFaults));
    for (const auto& [agent, mind] : pupils) {
        const auto found = declared.find(mind);
        if (found != declared.end() &&
            !enrol(state, agent, static_cast<std::uint32_t>(std::distance(declared.begin(), found)),
                   found->second)) {
            minds.faults.push_back(
                faultInMind(mind, Severity::Error, "",
                            say("minds may take 1 GB in all, so the agents from {} on have none",
                                inQuotes(state.roster[agent].id))));
            break;
        }
    }
}

std::vector<Pupil> pupilsOf(const State& state) {
    std::vector<Pupil> pupils;
    pupils.reserve(state.minds.thinkers.size());
    for (const Thinking& one : state.minds.thinkers) {
        pupils.push_back({one.agent, curriculumOf(state.minds, one).id()});
    }
    return pupils;
}

} // namespace populace
