#include "sim/why.h"

#include "sim/appraisal.h"
#include "sim/minds/musing.h"
#include "sim/phases/adaptation.h"
#include "sim/phases/roles.h"

#include <fmt/core.h>

namespace populace {
namespace {

/// Puts one agent's dealings with one other inhabitant into sentences.
class Narrator {
public:
    Narrator(const State& state, Inhabitant agent, Inhabitant other)
        : state_(state), agent_(agent), other_(other), appraisal_(appraise(state, agent, other)),
          reaction_(state.reactions[agent]), social_(state.temperOf(agent).social) {}

    Explanation explain() const {
        std::string text;
        for (const std::string& sentence :
             {verdict(), origin(), history(), sound(), doing(), way(), flocking(),
              explainMind(state_, agent_), explainRole(state_, agent_)}) {
            text += text.empty() || sentence.empty() ? sentence : " " + sentence;
        }
        return {.sees = static_cast<bool>(appraisal_.sight),
                .hears = intensityOf(state_, agent_, other_) > 0,
                .lookedAt = static_cast<bool>(look(state_, other_, agent_)),
                .triggered = appraisal_.triggered,
                .feeling = appraisal_.feeling,
                .mode = reaction_.mode,
                .focus = reaction_.focus == nobody ? "" : name(reaction_.focus),
                .text = text};
    }

private:
    const std::string& name(Inhabitant one) const { return state_.roster[one].id; }
    double secondsSince(Tick tick) const { return secondsAt(state_.tick - tick); }

    /// Every condition of sight that fails, with its margin.
    std::string obstacleToSight(Inhabitant watcher, Inhabitant target) const {
        const Sight sight = look(state_, watcher, target);
        const Vision& vision = state_.roster[watcher].vision;
        if (vision.distance == 0) {
            return fmt::format("{} is blind", name(watcher));
        }
        std::vector<std::string> faults;
        if (!sight.inRange) {
            faults.push_back(fmt::format("{} is {:.1f} m away, and {} sees {:g} m", name(target),
                                         sight.distance, name(watcher), vision.distance));
        }
        if (!sight.inCone) {
            const Vec3 offset =
                state_.kinetics[target].position - state_.kinetics[watcher].position;
            const Vec3& axis = state_.kinetics[watcher].look;
            const float angle =
                degrees(headingOf({glm::length(glm::cross(offset, axis)), glm::dot(offset, axis)}));
            faults.push_back(
                fmt::format("{} is {:.0f}° off the gaze of {}, whose half-angle is {:g}°",
                            name(target), angle, name(watcher), vision.halfAngle));
        }
        if (const std::string* hider =
                state_.scenery->hider(eyeOf(state_, watcher), eyeOf(state_, target))) {
            faults.push_back(*hider + " is in between");
        }
        return listed(faults, "and also");
    }

    std::string verdict() const {
        constexpr std::array verbs = {"hates", "dislikes", "is indifferent to", "likes", "loves"};
        const std::string feels =
            fmt::format("{} {} {}", name(agent_),
                        verbs.at(static_cast<std::size_t>(appraisal_.band)), name(other_));
        const std::string unseen = appraisal_.sight ? "" : obstacleToSight(agent_, other_);
        if (appraisal_.band == Band::Indifferent) {
            return unseen.empty() ? feels + ", so seeing them changes nothing."
                                  : fmt::format("{}, and cannot see them: {}.", feels, unseen);
        }
        if (!unseen.empty()) {
            return fmt::format("{} but cannot see them: {}.", feels, unseen);
        }
        if (appraisal_.tired) {
            return fmt::format("{} but its attention span of {:g} s is spent, so it ignores them "
                               "for {:.1f} s more.",
                               feels, social_.attentionSpan, -secondsSince(reaction_.ignoredUntil));
        }
        if (!appraisal_.triggered) {
            return fmt::format("{} and sees them, but is not being looked at: {}.", feels,
                               obstacleToSight(other_, agent_));
        }
        return fmt::format("{} and sees them{}, {:.1f} m away.", feels,
                           appraisal_.needsLook() ? " looking at it" : "",
                           appraisal_.sight.distance);
    }

    std::string origin() const {
        if (appraisal_.rule == nullptr) {
            return "None of its feelings is toward them.";
        }
        return fmt::format("Its feeling toward {} is {:.2f}.", appraisal_.rule->toward,
                           appraisal_.rule->value);
    }

    std::string history() const {
        const Recollection* recollection = recall(state_, agent_, other_);
        if (recollection == nullptr) {
            return {};
        }
        std::string text =
            fmt::format("What it remembers of them makes that {:.2f}", appraisal_.feeling);
        if (!recollection->changes.empty()) {
            const Change& last = recollection->changes.back();
            text += fmt::format(
                "; the last change was {:+.3f} for {}, {:.0f} s ago", last.amount,
                Change::schema().front().names.at(static_cast<std::size_t>(last.cause)).label,
                memoryTime(state_) - last.until);
        }
        return text + ".";
    }

    std::string sound() const {
        const Senses& senses = state_.senses[agent_];
        if (const float intensity = intensityOf(state_, agent_, other_); intensity > 0) {
            return fmt::format("It hears them at {:.2f}, and {:g} is loud.", intensity,
                               senses.loud);
        }
        if (senses.hearing == 0) {
            return "It is deaf.";
        }
        if (appraisal_.sight.distance >= senses.hearing) {
            return fmt::format("They are {:.1f} m beyond its hearing.",
                               appraisal_.sight.distance - senses.hearing);
        }
        return "They are silent.";
    }

    std::string doing() const {
        if (reaction_.mode == Mode::Calm) {
            if (appraisal_.triggered) {
                return social_.conflict == Conflict::Strongest
                           ? "It is about to react."
                           : "It adds up all its feelings, and reacts once they come to 0.2 either "
                             "way.";
            }
            return state_.tick < reaction_.withdrawsUntil
                       ? "It has just calmed down, and will soon go back to its routine."
                       : "It is calm.";
        }
        std::string text = reaction_.mode == Mode::Scared ? fleeing() : following();
        if (appraisal_.triggered && reaction_.focus != other_) {
            text += social_.conflict == Conflict::Everyone
                        ? " It adds up all its feelings, and turns to the foremost on the side "
                          "that weighs more."
                        : fmt::format(" It reacts only to the strongest feeling, keeping to its "
                                      "focus in a tie: {:.2f} toward {} against {:.2f} toward {}.",
                                      reaction_.feeling, name(reaction_.focus), appraisal_.feeling,
                                      name(other_));
        }
        return text;
    }

    double patienceLeft() const {
        return secondsAt(patienceOf(reaction_, social_)) - secondsSince(reaction_.lastCause);
    }

    std::string fleeing() const {
        return fmt::format("It flees from {}{}, and calms in {:.1f} s if nothing more alarms it.",
                           name(reaction_.focus),
                           state_.tick < reaction_.pursuedUntil
                               ? ", dodging because it hears a loud noise behind it"
                               : "",
                           patienceLeft());
    }

    std::string following() const {
        const std::string& focus = name(reaction_.focus);
        if (state_.tick - reaction_.lastCause <= 1) {
            return fmt::format(
                "It is drawn to {}, and its magnetism of {:.2f} keeps a gap of {:.1f} m.", focus,
                reaction_.magnetism, gapFor(reaction_.magnetism));
        }
        if (bandOf(reaction_.feeling) != Band::Love) {
            return fmt::format("It loses interest in {} in {:.1f} s.", focus, patienceLeft());
        }
        return fmt::format("It searches where it last sensed {}, and {}.", focus,
                           social_.givesUpAfter > 0
                               ? fmt::format("gives up in {:.1f} s", patienceLeft())
                               : "never gives up");
    }

    std::string way() const {
        if (agent_ >= state_.ways.size()) {
            return {};
        }
        const Way& way = state_.ways[agent_];
        if (way.cutOff) {
            return fmt::format("There is no way to ({:.1f}, {:.1f}), so it goes as near as it can.",
                               way.goal.x, way.goal.y);
        }
        return way.left > 1
                   ? fmt::format(
                         "The straight line to ({:.1f}, {:.1f}) is blocked, so it goes round.",
                         way.goal.x, way.goal.y)
                   : "";
    }

    std::string flocking() const {
        const float share = flockShareOf(state_.temperOf(agent_).flock, reaction_.mode);
        const std::int32_t species = state_.identities[agent_].species;
        if (species == noSpecies || share == 0) {
            return {};
        }
        int mates = 0;
        for (Inhabitant mate = 0; mate < state_.agents; ++mate) {
            const bool kin = mate != agent_ && state_.identities[mate].species == species;
            mates += kin && (look(state_, agent_, mate) || intensityOf(state_, agent_, mate) > 0)
                         ? 1
                         : 0;
        }
        return mates == 0
                   ? "It senses none of its species, so it goes its own way."
                   : fmt::format("It senses {} of its species, who decide {:.0f}% of its motion.",
                                 mates, 100 * share);
    }

    const State& state_;
    Inhabitant agent_;
    Inhabitant other_;
    Appraisal appraisal_;
    const Reaction& reaction_;
    const Social& social_;
};

Result<Inhabitant> present(const State& state, std::string_view id) {
    const Inhabitant found = state.find(id);
    if (found != nobody && state.isPresent(found)) {
        return found;
    }
    std::vector<std::string> ids(state.size());
    std::ranges::transform(state.roster, ids.begin(), &Profile::id);
    const auto meant = found == nobody ? likelyMeant(id, ids) : std::nullopt;
    return error(fmt::format("nobody called {} is in the world at {:g} s{}", inQuotes(id),
                             secondsAt(state.tick),
                             meant ? fmt::format("; did you mean {}?", inQuotes(*meant)) : ""));
}

} // namespace

Result<Explanation> explain(const State& state, std::string_view agent, std::string_view other) {
    const auto subject = present(state, agent);
    const auto object = present(state, other);
    if (!subject || !object) {
        return (subject ? object : subject).diagnostics();
    }
    if (state.isVisitor(*subject)) {
        return error(fmt::format("{} is a visitor, whose reasons are their own; name an agent",
                                 inQuotes(agent)));
    }
    if (state.helmOf(*subject) != nullptr) {
        return error(fmt::format("{} is possessed, and does as it is steered", inQuotes(agent)));
    }
    if (*subject == *object) {
        return error("an agent has no feeling toward itself; ask about someone else");
    }
    return Narrator(state, *subject, *object).explain();
}

} // namespace populace
