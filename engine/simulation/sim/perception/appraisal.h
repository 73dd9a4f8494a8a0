#pragma once

#include "sim/perception/senses.h"
#include "world/feeling_band.h"

namespace populace {

/// One agent's current feeling toward one other inhabitant, and whether it triggers a reaction. The
/// tick decides by this, and Why explains the same data.
struct Appraisal {
    const FeelingRule* rule = nullptr;
    float shift = 0;   ///< What adaptation has added to the rule's value.
    float feeling = 0; ///< The rule's value plus `shift`.
    float magnetism = 0;
    FeelingBand band = FeelingBand::Indifferent;
    SightTest sight;
    bool tired = false; ///< Its attention span is spent on this one.
    bool triggered = false;

    bool needsLook() const { return band == FeelingBand::Like || band == FeelingBand::Dislike; }
};

Appraisal appraise(const State& state, Inhabitant agent, Inhabitant other);

/// The most specific of the agent's rules that covers the other, or null.
const FeelingRule* ruleFor(const State& state, Inhabitant agent, Inhabitant other);

/// How long a reaction outlasts its last cause, in ticks.
Tick reactionTimeout(const Reaction& reaction, const Social& social);

/// The gap that an agent wants between its body and its focus's.
constexpr float preferredGap(float magnetism) {
    return 0.1F + 6 * square(1 - magnetism);
}

/// A feeling as it is shown. Adding zero drops the sign of one that rounds to nothing.
inline float toHundredths(float feeling) {
    return std::round(feeling * 100) / 100 + 0.F;
}

} // namespace populace
