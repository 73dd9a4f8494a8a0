#pragma once

#include "sim/senses.h"

namespace populace {

enum class Band : std::uint8_t { Hate, Dislike, Indifferent, Like, Love };

constexpr float mildFeeling = 0.2F;
constexpr float strongFeeling = 0.6F;

Band bandOf(float feeling);

/// What one agent makes of one other inhabitant right now. The tick decides by this, and Why
/// puts the same into words.
struct Appraisal {
    const Rule* rule = nullptr;
    float shift = 0;   ///< What adaptation has added to the rule's value.
    float feeling = 0; ///< The two together.
    float magnetism = 0;
    Band band = Band::Indifferent;
    Sight sight;
    bool tired = false; ///< Its attention span is spent on this one.
    bool triggered = false;

    bool needsLook() const { return band == Band::Like || band == Band::Dislike; }
};

Appraisal appraise(const State& state, Inhabitant agent, Inhabitant other);

/// The most specific of the agent's rules that covers the other, or null.
const Rule* ruleFor(const State& state, Inhabitant agent, Inhabitant other);

/// How long a reaction outlasts its last cause, in ticks.
Tick patienceOf(const Reaction& reaction, const Social& social);

/// The gap that an agent wants between its body and its focus's.
constexpr float gapFor(float magnetism) {
    return 0.1F + 6 * square(1 - magnetism);
}

} // namespace populace
