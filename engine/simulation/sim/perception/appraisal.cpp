#include "sim/perception/appraisal.h"

#include "sim/phases/adaptation.h"

namespace populace {

const FeelingRule* ruleFor(const State& state, Inhabitant agent, Inhabitant other) {
    const auto covers = [&](const FeelingRule& rule) {
        switch (rule.scope) {
        case FeelingRule::Scope::Agent:
            return rule.target == other;
        case FeelingRule::Scope::Visitor:
            return state.isVisitor(other) && rule.toward == state.roster[other].id;
        case FeelingRule::Scope::Species:
            return static_cast<std::int32_t>(rule.target) == state.identities[other].species;
        case FeelingRule::Scope::Avatars:
            break;
        }
        return state.isVisitor(other);
    };
    const std::vector<FeelingRule>& rules = state.socialProfileOf(agent).rules;
    const auto found = std::ranges::find_if(rules, covers);
    return found == rules.end() ? nullptr : &*found;
}

Appraisal appraise(const State& state, Inhabitant agent, Inhabitant other) {
    Appraisal result{.rule = ruleFor(state, agent, other), .sight = testSight(state, agent, other)};
    if (const Recollection* recollection = findRecollection(state, agent, other)) {
        result.shift = static_cast<float>(recollection->shift);
    }
    result.feeling =
        std::clamp((result.rule != nullptr ? result.rule->value : 0) + result.shift, -1.F, 1.F);
    result.magnetism = result.rule != nullptr ? result.rule->magnetism
                                              : state.socialProfileOf(agent).social.magnetism;
    result.band = bandOf(result.feeling);

    const Reaction& reaction = state.reactions[agent];
    result.tired =
        result.feeling > 0 && reaction.ignored == other && state.tick < reaction.ignoredUntil;
    result.triggered = result.band != FeelingBand::Indifferent && !result.tired && result.sight &&
                       (!result.needsLook() || testSight(state, other, agent));
    return result;
}

Tick reactionTimeout(const Reaction& reaction, const Social& social) {
    if (reaction.mode == Mode::Scared) {
        return ticksIn(social.calmsAfter);
    }
    if (bandOf(reaction.feeling) != FeelingBand::Love) {
        return ticksIn(social.losesInterestAfter);
    }
    return social.givesUpAfter > 0 ? ticksIn(social.givesUpAfter) : INT32_MAX;
}

} // namespace populace
