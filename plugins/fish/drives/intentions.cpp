#include "intentions.h"

#include "core/language.h"

namespace populace::fish {
namespace {

constexpr float calmingSeconds = 5;
/// A courtship is complete after this long together, and is given up after this long alone.
constexpr float courtshipSeconds = 4;
constexpr float longestCourtship = 25;
/// It gives up what it cannot catch, such as prey behind glass, and then rests.
constexpr float longestChase = 20;
constexpr float restSeconds = 6;

/// The nearest of what is sensed replaces an older trace.
void noteNearest(Trace& trace, const Vec3& position, const Vec3& self) {
    if (trace.age > 0 || lengthSquared(position - self) < lengthSquared(trace.position - self)) {
        trace = {position, 0};
    }
}

void updateTraces(MentalState& state, const DrivesInput& input) {
    const Vec3& self = input.body.centre;
    for (Trace* trace : {&state.threat, &state.quarry, &state.kin, &state.cover}) {
        trace->age += input.body.step;
    }
    Vec3 kinSum(0);
    float kinWeight = 0;
    for (const auto& [interest, position, isBackground, colour] : input.sight.percepts) {
        if (isBackground) {
            if (colour == input.colour) {
                noteNearest(state.cover, position, self);
            }
        } else if (interest == Interest::Kin) {
            const float weight = 1 / (input.body.length + glm::distance(position, self));
            kinSum += position * weight;
            kinWeight += weight;
        } else if (interest == Interest::Predator) {
            noteNearest(state.threat, position, self);
        } else if (!input.sight.target && state.quarry.age > 1) {
            state.quarryKind = interest; // A glimpse only draws its eyes, which may confirm it.
        }
    }
    if (kinWeight > 0) {
        const float fresh = std::min(state.kin.age * 4, 1.F);
        state.kin = {glm::mix(state.kin.position, kinSum / kinWeight, fresh), 0};
    }
    if (const auto& target = input.sight.target; target && target->interest == state.quarryKind) {
        state.quarry = {target->position, 0};
    }
}

void updateLibido(MentalState& state, const Habits& habits, const DrivesInput& input) {
    const float step = input.body.step;
    if (habits.matesEvery == 0) {
        state.libido = 0;
        return;
    }
    state.libido += driveOnset * (1 - state.hunger) * step / habits.matesEvery;
    state.libido = std::min(state.libido, 1.F);
    if (state.intention != Intention::Court) {
        state.courtedFor = 0;
        return;
    }
    const auto answers = [](const NearBody& other) { return other.isKin && other.courts; };
    state.courtedFor += std::ranges::any_of(input.near, answers) ? step : 0;
    if (state.courtedFor > courtshipSeconds) {
        state.libido = 0;
    } else if (state.keptFor > longestCourtship) {
        state.libido = std::min(state.libido, driveRelease / 2);
    }
}

std::string describeIntention(const MentalState& state) {
    switch (state.intention) {
    case Intention::Flee:
        return say("It flees: its fear is {:.2f}, from a predator seen {:.1f} s ago, and it calms "
                   "below {:g}.",
                   state.fear, state.threat.age, driveRelease);
    case Intention::Eat:
        return say(
            "It wants to eat: its hunger is {:.2f}, and it saw something to eat {:.1f} s ago.",
            state.hunger, state.quarry.age);
    case Intention::Court:
        return say("It courts: its urge to mate is {:.2f}, and a mate has answered for {:.1f} s.",
                   state.libido, state.courtedFor);
    case Intention::School:
        return say("It schools, since it sees its own kind and nothing is more pressing.");
    default:
        return say("It wanders, since nothing is more pressing.");
    }
}

} // namespace

void updateDrives(MentalState& state, const Habits& habits, const DrivesInput& input) {
    const float step = input.body.step;
    updateTraces(state, input);
    const bool feeds = habits.takesFood || !habits.eats.empty();
    state.hunger =
        feeds ? std::clamp(state.hunger + step / habits.digestion - input.meal, 0.F, 1.F) : 0;
    const bool chases = state.intention == Intention::Eat && input.meal == 0 && state.restsFor == 0;
    state.chasedFor = chases ? state.chasedFor + step : 0;
    state.restsFor =
        state.chasedFor > longestChase ? restSeconds : std::max(state.restsFor - step, 0.F);
    state.fear = std::max(state.fear - step / calmingSeconds, 0.F);
    if (state.threat.age == 0) {
        const float distance =
            std::max(glm::distance(state.threat.position, input.body.centre), tiny);
        state.fear = std::clamp(driveOnset * habits.wariness / distance, state.fear, 1.F);
    }
    updateLibido(state, habits, input);
}

Intention mostPressing(const MentalState& state, const Habits& habits) {
    // What it is already doing goes on at a lower drive, and on an older trace.
    const auto isDriven = [&](Intention intention, float drive) {
        return drive > (state.intention == intention ? driveRelease : driveOnset);
    };
    const auto isKnown = [&](Intention intention, const Trace& trace) {
        return trace.age < (state.intention == intention ? 3 : 0.5F);
    };
    if (isDriven(Intention::Flee, state.fear)) {
        return Intention::Flee;
    }
    if (isDriven(Intention::Eat, state.hunger) && isKnown(Intention::Eat, state.quarry) &&
        state.restsFor == 0) {
        return Intention::Eat;
    }
    if (isDriven(Intention::Court, state.libido) && isKnown(Intention::Court, state.kin)) {
        return Intention::Court;
    }
    return habits.schools && isKnown(Intention::School, state.kin) ? Intention::School
                                                                   : Intention::Wander;
}

void chooseIntention(MentalState& state, const Habits& habits, float step) {
    state.keptFor += step;
    const Intention next = mostPressing(state, habits);
    if (next != state.intention &&
        (next == Intention::Flee || state.keptFor >= habits.persistence)) {
        state.intention = next;
        state.keptFor = 0;
    }
}

Attention attentionOf(const MentalState& state, const Habits& habits) {
    const bool flees = state.intention == Intention::Flee;
    const bool eats = state.intention == Intention::Eat;
    const bool courts = state.intention == Intention::Court;
    const bool forages = eats || (!flees && !courts && state.hunger > driveOnset);
    Attention attention{.fixates = flees || forages || courts,
                        .focus = flees     ? Interest::Predator
                                 : forages ? state.quarryKind
                                           : Interest::Kin};
    const auto sense = [&](Interest interest, bool wanted) {
        attention.senses.at(static_cast<std::size_t>(interest)) = wanted;
    };
    sense(Interest::Predator, true);
    sense(Interest::Prey, forages);
    sense(Interest::Food, forages);
    sense(Interest::Kin, habits.hides || (!flees && !eats &&
                                          (habits.schools || courts || state.libido > driveOnset)));
    return attention;
}

std::string explainIntention(const MentalState& state, const Habits& habits) {
    std::string text = describeIntention(state);
    const auto add = [&](const std::string& sentence) { text += ' ' + sentence; };
    if (state.avoidingFor > 0) {
        add(say("For the moment it avoids something in its way."));
    }
    if (mostPressing(state, habits) != state.intention) {
        add(say("It keeps to that for {:.1f} s more.",
                std::max(habits.persistence - state.keptFor, 0.F)));
    } else if (state.restsFor > 0) {
        add(say("It has given up a chase, and rests for {:.1f} s more.", state.restsFor));
    } else if (state.intention != Intention::Flee && state.intention != Intention::Eat &&
               state.hunger > driveOnset) {
        add(say("Its hunger is {:.2f}, but it sees nothing to eat.", state.hunger));
    } else if (state.intention == Intention::Wander || state.intention == Intention::School) {
        add(say("Its hunger is {:.2f}, its fear {:.2f} and its urge to mate {:.2f}; each counts "
                "from {:g}.",
                state.hunger, state.fear, state.libido, driveOnset));
    }
    return text;
}

} // namespace populace::fish
