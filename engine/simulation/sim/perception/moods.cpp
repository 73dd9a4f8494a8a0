#include "sim/perception/moods.h"

#include "sim/perception/appraisal.h"

namespace populace {
namespace {

constexpr float shyBelow = 0.3F;
constexpr float annoyingHindrance = 0.8F;
constexpr Tick startle = ticksPerSecond / 3;

Mood attractedMood(const Reaction& reaction, Tick now) {
    if (now - reaction.lastCause > ticksPerSecond) { // It has lost whom it loves.
        return Mood::Sad;
    }
    return reaction.magnetism < shyBelow                   ? Mood::Shy
           : bandOf(reaction.feeling) == FeelingBand::Love ? Mood::Adoring
                                                           : Mood::Happy;
}

Mood scaredMood(const Reaction& reaction, Tick now) {
    if (now - reaction.began < startle && bandOf(reaction.feeling) == FeelingBand::Hate) {
        return Mood::Surprised;
    }
    return now < reaction.pursuedUntil || bandOf(reaction.feeling) == FeelingBand::Hate
               ? Mood::Afraid
               : Mood::Angry;
}

} // namespace

Mood moodOf(const State& state, Inhabitant one) {
    const Reaction& reaction = state.reactions[one];
    if (const InputState* inputState = state.inputStateOf(one)) {
        return inputState->mood;
    }
    if (reaction.mode != Mode::Calm) {
        return (reaction.mode == Mode::Attracted ? attractedMood : scaredMood)(reaction,
                                                                               state.tick);
    }
    if (state.tick < reaction.withdrawsUntil && reaction.feeling > 0) {
        return Mood::Sad;
    }
    if (const MindInstance* own = state.minds.find(one);
        own != nullptr && own->mood != Mood::Neutral) {
        return own->mood;
    }
    if (state.kinematics[one].hindrance > annoyingHindrance) {
        return Mood::Angry;
    }
    const Mood resting = state.roster[one].style->looks.mood;
    return resting == Mood::Neutral && state.kinematics[one].action == Action::Perform ? Mood::Happy
                                                                                       : resting;
}

} // namespace populace
