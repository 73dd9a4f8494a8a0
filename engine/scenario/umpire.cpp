#include "scenario/umpire.h"

#include "core/language.h"
#include "scenario/minding.h"
#include "scenario/participants.h"
#include "schema/describe.h"
#include "sim/appraisal.h"
#include "world/lineage.h"
#include "world/references.h"

#include <fmt/core.h>

namespace populace {
namespace {

using enum Expectation::Deed;
using Often = Expectation::Often;

/// All whom a name stands for: an inhabitant, a population, a species with its kin, or avatars.
Result<std::vector<std::string>> idsCalled(const std::string& name, const World& world,
                                           const State& state, const Visit& visit) {
    if (state.forces.body(name) != nullptr) {
        return std::vector{name};
    }
    std::vector<std::string> kin = descendantsOf(world, name);
    kin.push_back(name);
    std::vector<std::string> ids;
    std::vector<std::string> known = state.species;
    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
        const std::string& id = state.roster[agent].id;
        const auto member = splitMemberId(id);
        const std::int32_t species = state.identities[agent].species;
        if (id == name || (member && member->first == name) ||
            (species != noSpecies &&
             std::ranges::count(kin, state.species[static_cast<std::size_t>(species)]) > 0)) {
            ids.push_back(id);
        }
        if (!member || member->second == 1) {
            known.push_back(member ? member->first : id);
        }
    }
    for (const ScriptedVisitor& visitor : visit.visitors) {
        known.push_back(visitor.id);
        if (visitor.id == name || sameLetters(name, everyAvatar)) {
            ids.push_back(visitor.id);
        }
    }
    if (ids.empty()) {
        const auto meant = likelyMeant(name, known);
        return error(say("nobody in the world or the visit is called {}", inQuotes(name)) +
                     (meant != name ? didYouMean(meant) : ""));
    }
    return ids;
}

std::vector<Inhabitant> presentOf(const State& state, std::span<const std::string> ids) {
    std::vector<Inhabitant> present;
    for (const std::string& id : ids) {
        if (const Inhabitant one = participantCalled(state, id); one != nobody) {
            present.push_back(one);
        }
    }
    return present;
}

bool bump(const Simulation& simulation, Inhabitant one, Inhabitant other) {
    return std::ranges::any_of(simulation.events(), [&](const Event& event) {
        return event.kind == Event::Kind::Bump && event.subject == one && event.other == other;
    });
}

} // namespace

Result<Umpire> Umpire::of(Expectation expectation, const Project& project, const State& state,
                          const Visit& visit) {
    const auto deed = expectation.deed;
    for (const std::string& name :
         {expectation.subject, isAboutMinds(deed) ? "" : expectation.object}) {
        if (state.forces.body(name) != nullptr && deed != Near && deed != Stands &&
            deed != Faster && deed != Higher) {
            return error(
                say("{} is a prop, which can only be near, fast, high or still", inQuotes(name)),
                expectation.mark);
        }
    }
    if (const Record* prop = project.world.find(Kind::Prop, expectation.object);
        prop != nullptr && expectation.deed == Near &&
        state.forces.body(expectation.object) == nullptr) {
        expectation.place = onGround(resolve<Prop>(*prop).position);
    }
    const bool minding = isAboutMinds(expectation.deed);
    if (const std::string fault = minding ? faultInMinding(expectation, project.world, state) : "";
        !fault.empty()) {
        return error(fault, expectation.mark);
    }
    const auto subjects = idsCalled(expectation.subject, project.world, state, visit);
    const auto objects = expectation.object.empty() || expectation.place || minding
                             ? std::vector<std::string>()
                             : idsCalled(expectation.object, project.world, state, visit);
    if (!subjects || !objects) {
        return error((subjects ? objects : subjects).diagnostics().front().message,
                     expectation.mark);
    }
    if (expectation.least > subjects->size()) {
        return error(
            say("there are only {} of {}", subjects->size(), inQuotes(expectation.subject)),
            expectation.mark);
    }
    Umpire umpire;
    umpire.subjects_ = *subjects;
    umpire.objects_ = *objects;
    umpire.nearest_ = {expectation.text, expectation.mark, {}, 0, subjects->front()};
    umpire.wanted_ = std::move(expectation);
    return umpire;
}

bool Umpire::wantsLess() const {
    return wanted_.deed == Near || wanted_.deed == FeelsBelow || wanted_.deed == Stands;
}

std::string Umpire::shown(double size) const {
    const auto deed = wanted_.deed;
    return fmt::format(" ({:.2f}{})", size,
                       deed == Near || deed == Higher     ? " m"
                       : deed == Faster || deed == Stands ? " m/s"
                                                          : "");
}

Umpire::Measure Umpire::nearness(const State& state, Inhabitant one,
                                 std::span<const Inhabitant> others) const {
    const Vec3 position = participantAt(state, one).position;
    std::optional<double> nearest;
    if (wanted_.place) {
        nearest = glm::distance(onGround(position), *wanted_.place);
    }
    for (const Inhabitant other : others) {
        if (const double distance = glm::distance(position, participantAt(state, other).position);
            other != one) {
            nearest = std::min(nearest.value_or(distance), distance);
        }
    }
    return {nearest && *nearest <= wanted_.amount, nearest};
}

Umpire::Measure Umpire::measure(const Simulation& simulation, Inhabitant one,
                                std::span<const Inhabitant> others) const {
    const State& state = simulation.state();
    const Participant body = participantAt(state, one);
    const auto any = [&](const auto& holds) {
        return Measure{std::ranges::any_of(
            others, [&](Inhabitant other) { return other != one && holds(other); })};
    };
    const auto reacts = [&](Mode mode) {
        const Reaction& reaction = state.reactions[one];
        return Measure{reaction.mode == mode &&
                       (objects_.empty() || std::ranges::count(others, reaction.focus) > 0)};
    };
    const auto against = [&](double size, double limit) {
        return Measure{wantsLess() ? size < limit : size > limit, size};
    };
    switch (wanted_.deed) {
    case Near:
        return nearness(state, one, others);
    case Flees:
        return reacts(Mode::Scared);
    case Drawn:
        return reacts(Mode::Attracted);
    case Calm:
        return reacts(Mode::Calm);
    case Performs:
        return {state.kinetics[one].action == Action::Perform};
    case Sees:
        return any([&](Inhabitant other) { return static_cast<bool>(look(state, one, other)); });
    case Hears:
        return any([&](Inhabitant other) { return intensityOf(state, one, other) > 0; });
    case Bumps:
        return any([&](Inhabitant other) { return bump(simulation, one, other); });
    case FeelsAbove:
    case FeelsBelow:
        return others.empty() || state.isVisitor(one)
                   ? Measure()
                   : against(appraise(state, one, others.front()).feeling, wanted_.amount);
    case Stands:
        return against(glm::length(body.velocity), standingSpeed);
    case Faster:
        return against(glm::length(body.velocity), wanted_.amount);
    case Higher:
        break;
    default:
        return {holdsOfMind(wanted_, state, one)};
    }
    return against(body.position.y, wanted_.amount);
}

void Umpire::watch(const Simulation& simulation) {
    const State& state = simulation.state();
    if (decided_ || state.tick < ticksIn(wanted_.from) ||
        (wanted_.until && state.tick > ticksIn(*wanted_.until))) {
        return;
    }
    const std::vector<Inhabitant> subjects = presentOf(state, subjects_);
    const std::vector<Inhabitant> others = presentOf(state, objects_);
    if (subjects.empty() || (others.empty() && !objects_.empty())) {
        return;
    }
    watched_ = true;

    // The one to show is the best doer, or for "always" the worst.
    const double way = wantsLess() == (wanted_.often == Often::Always) ? 1 : -1;
    std::size_t doers = 0;
    std::optional<std::tuple<bool, double, Inhabitant>> foremost;
    std::string size;
    for (const Inhabitant one : subjects) {
        const Measure found = measure(simulation, one, others);
        doers += found.done ? 1 : 0;
        if (const std::tuple rank(found.done != (wanted_.often == Often::Always),
                                  way * found.size.value_or(0), one);
            rank > foremost) {
            foremost = rank;
            size = found.size ? shown(*found.size) : "";
        }
    }
    const auto [telling, score, shownOne] = foremost.value();
    const std::string& id = participantAt(state, shownOne).id;
    const bool holds =
        doers >= wanted_.least.value_or(wanted_.often == Often::Never ? 1 : subjects.size());
    const auto verdict = [&](std::string failure) {
        return Verdict{wanted_.text, wanted_.mark, std::move(failure), state.tick, id};
    };
    const auto tally = [&] {
        return wanted_.least != 1U ? say("{} of {} did", doers, subjects.size())
                                   : (holds ? say("{} did", id) : say("{} did not", id)) + size;
    };
    if (wanted_.often == Often::Once ? holds : holds == (wanted_.often == Often::Never)) {
        decided_ = verdict(wanted_.often == Often::Once
                               ? ""
                               : say("{} at {:.2f} s", tally(), secondsAt(state.tick)));
    } else if (const std::pair closeness(doers, score);
               wanted_.often == Often::Once && closeness >= best_) {
        best_ = closeness;
        nearest_ = verdict(size.empty() && doers == 0
                               ? say("it had not happened by {:.2f} s", secondsAt(state.tick))
                               : say("at best {} at {:.2f} s", tally(), secondsAt(state.tick)));
    }
}

Verdict Umpire::verdict() const {
    Verdict verdict = decided_.value_or(nearest_);
    if (!watched_) {
        verdict.failure =
            say("those whom it names were never in the world at a time that it is about");
    }
    return verdict;
}

} // namespace populace
