#include "sim/appraisal.h"

#include "sim/phases/adaptation.h"

namespace populace {

Band bandOf(float feeling) {
    if (std::abs(feeling) < mildFeeling) {
        return Band::Indifferent;
    }
    if (feeling > 0) {
        return feeling < strongFeeling ? Band::Like : Band::Love;
    }
    return feeling > -strongFeeling ? Band::Dislike : Band::Hate;
}

const Rule* ruleFor(const State& state, Inhabitant agent, Inhabitant other) {
    const auto covers = [&](const Rule& rule) {
        switch (rule.scope) {
        case Rule::Scope::Agent:
            return rule.target == other;
        case Rule::Scope::Visitor:
            return state.isVisitor(other) && rule.toward == state.roster[other].id;
        case Rule::Scope::Species:
            return static_cast<std::int32_t>(rule.target) == state.identities[other].species;
        case Rule::Scope::Avatars:
            break;
        }
        return state.isVisitor(other);
    };
    const std::vector<Rule>& rules = state.temperOf(agent).rules;
    const auto found = std::ranges::find_if(rules, covers);
    return found == rules.end() ? nullptr : &*found;
}

Appraisal appraise(const State& state, Inhabitant agent, Inhabitant other) {
    Appraisal result{.rule = ruleFor(state, agent, other), .sight = look(state, agent, other)};
    if (const Recollection* recollection = recall(state, agent, other)) {
        result.shift = static_cast<float>(recollection->shift);
    }
    result.feeling =
        std::clamp((result.rule != nullptr ? result.rule->value : 0) + result.shift, -1.F, 1.F);
    result.magnetism =
        result.rule != nullptr ? result.rule->magnetism : state.temperOf(agent).social.magnetism;
    result.band = bandOf(result.feeling);

    const Reaction& reaction = state.reactions[agent];
    result.tired =
        result.feeling > 0 && reaction.ignored == other && state.tick < reaction.ignoredUntil;
    result.triggered = result.band != Band::Indifferent && !result.tired && result.sight &&
                       (!result.needsLook() || look(state, other, agent));
    return result;
}

Tick patienceOf(const Reaction& reaction, const Social& social) {
    if (reaction.mode == Mode::Scared) {
        return ticksIn(social.calmsAfter);
    }
    if (bandOf(reaction.feeling) != Band::Love) {
        return ticksIn(social.losesInterestAfter);
    }
    return social.givesUpAfter > 0 ? ticksIn(social.givesUpAfter) : INT32_MAX;
}

} // namespace populace
