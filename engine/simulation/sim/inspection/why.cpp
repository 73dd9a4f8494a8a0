#include "sim/inspection/why.h"

#include "core/language.h"
#include "core/text.h"
#include "sim/animats/animat_reports.h"
#include "sim/inspection/doing.h"
#include "sim/perception/appraisal.h"
#include "sim/phases/adaptation.h"
#include "sim/phases/reputation.h"
#include "sim/street/companions.h"
#include "sim/street/street_reports.h"

#include <ranges>

namespace populace {
namespace {

/// Explains in sentences how one agent reacts to one other inhabitant.
class WhyExplainer {
public:
    WhyExplainer(const State& state, Inhabitant agent, Inhabitant other)
        : state_(state), agent_(agent), other_(other), appraisal_(appraise(state, agent, other)),
          reaction_(state.reactions[agent]), social_(state.socialProfileOf(agent).social) {}

    Explanation explain() const {
        const std::string retinas =
            appraisal_.sight.inRange ? explainRetinalSight(state_, agent_, other_) : "";
        const std::string text = sentences({describeDoing(state_, agent_), verdict(), retinas,
                                            origin(), explainReputation(state_, agent_, other_),
                                            history(), sound(), choice(), flocking()});
        return {.sees = static_cast<bool>(appraisal_.sight),
                .hears = heardIntensity(state_, agent_, other_) > 0,
                .lookedAt = static_cast<bool>(testSight(state_, other_, agent_)),
                .triggered = appraisal_.triggered,
                .feeling = appraisal_.feeling,
                .mode = reaction_.mode,
                .focus = reaction_.focus == nobody ? "" : name(reaction_.focus),
                .text = text};
    }

    std::string verdict() const {
        const std::string feels = feeling();
        if (areCompanions(state_, agent_, other_)) {
            return say("{} and {} are companions, and neither draws nor scares the other.",
                       name(agent_), name(other_));
        }
        const std::string unseen = appraisal_.sight ? "" : obstacleToSight(agent_, other_);
        if (appraisal_.band == FeelingBand::Indifferent) {
            return unseen.empty() ? say("{}, so seeing them changes nothing.", feels)
                                  : say("{}, and cannot see them: {}.", feels, unseen);
        }
        if (!unseen.empty()) {
            return say("{} but cannot see them: {}.", feels, unseen);
        }
        if (appraisal_.tired) {
            return say("{} but its attention span of {:g} s has run out, so it ignores them for "
                       "{:.1f} s more.",
                       feels, social_.attentionSpan, -secondsSince(reaction_.ignoredUntil));
        }
        if (!appraisal_.triggered) {
            return say("{} and sees them, but is not being looked at: {}.", feels,
                       obstacleToSight(other_, agent_));
        }
        const float distance = appraisal_.sight.distance;
        return appraisal_.needsLook()
                   ? say("{} and sees them looking at it, {:.1f} m away.", feels, distance)
                   : say("{} and sees them, {:.1f} m away.", feels, distance);
    }

private:
    const std::string& name(Inhabitant one) const { return state_.roster[one].id; }
    double secondsSince(Tick tick) const { return secondsAt(state_.tick - tick); }

    /// Every condition of sight that fails, with its margin.
    std::string obstacleToSight(Inhabitant watcher, Inhabitant target) const {
        const SightTest sight = testSight(state_, watcher, target);
        const Vision& vision = state_.roster[watcher].vision;
        if (vision.distance == 0) {
            return say("{} is blind", name(watcher));
        }
        std::vector<std::string> faults;
        if (!sight.inRange) {
            faults.push_back(say("{} is {:.1f} m away, and {} sees {:g} m", name(target),
                                 sight.distance, name(watcher), vision.distance));
        }
        if (state_.animats.findWithEyes(watcher) != nullptr) {
            return sight.inRange
                       ? say("the eyes of {} have not picked {} out", name(watcher), name(target))
                       : faults.front();
        }
        if (!sight.inCone) {
            const Vec3 offset =
                state_.kinematics[target].position - state_.kinematics[watcher].position;
            const Vec3& axis = state_.kinematics[watcher].look;
            const float angle =
                degrees(headingOf({glm::length(glm::cross(offset, axis)), glm::dot(offset, axis)}));
            faults.push_back(say("{} is {:.0f}° off the gaze of {}, whose half-angle is {:g}°",
                                 name(target), angle, name(watcher), vision.halfAngle));
        }
        if (const std::string* occluder = state_.scenery->findOccluder(
                eyePosition(state_, watcher), eyePosition(state_, target))) {
            faults.push_back(say("{} is in between", *occluder));
        }
        return joinList(faults, marked("{} and also {}"));
    }

    std::string feeling() const {
        const std::string& who = name(agent_);
        const std::string& other = name(other_);
        const std::array clauses{say("{} hates {}", who, other), say("{} dislikes {}", who, other),
                                 say("{} is indifferent to {}", who, other),
                                 say("{} likes {}", who, other), say("{} loves {}", who, other)};
        return clauses.at(static_cast<std::size_t>(appraisal_.band));
    }

    std::string origin() const {
        if (appraisal_.rule == nullptr) {
            return say("It has no feeling toward them.");
        }
        return say("Its feeling toward {} is {:.2f}.", appraisal_.rule->toward,
                   appraisal_.rule->value);
    }

    std::string history() const {
        const Recollection* recollection = findRecollection(state_, agent_, other_);
        if (recollection == nullptr) {
            return {};
        }
        const float shown = toHundredths(appraisal_.feeling);
        const auto changes = recollection->changes | std::views::reverse;
        const auto latest = std::ranges::find_if(changes, [](const FeelingChange& change) {
            return std::abs(change.amount) >= 0.0005; // Any less would be shown as zero.
        });
        if (latest == changes.end()) {
            return say("What it remembers of them makes that {:.2f}.", shown);
        }
        const FeelingChange& last = *latest;
        return say(
            "What it remembers of them makes that {:.2f}; the last change was {:+.3f} for "
            "{}, {:.0f} s ago.",
            shown, last.amount,
            FeelingChange::schema().front().names.at(static_cast<std::size_t>(last.cause)).label,
            memoryTime(state_) - last.until);
    }

    std::string sound() const {
        const Senses& senses = state_.senses[agent_];
        if (const float intensity = heardIntensity(state_, agent_, other_); intensity > 0) {
            return say("It hears them at {:.2f}, and {:g} is loud.", intensity, senses.loud);
        }
        if (senses.hearing == 0) {
            return say("It is deaf.");
        }
        if (appraisal_.sight.distance >= senses.hearing) {
            return say("They are {:.1f} m beyond its hearing.",
                       appraisal_.sight.distance - senses.hearing);
        }
        return say("They are silent.");
    }

    std::string choice() const {
        if (reaction_.mode == Mode::Calm) {
            if (appraisal_.triggered && !areCompanions(state_, agent_, other_)) {
                return social_.conflict == Conflict::Strongest
                           ? say("It is about to react.")
                           : say("It adds up all its feelings, and reacts once they come to 0.2 "
                                 "either way.");
            }
            return state_.tick < reaction_.withdrawsUntil ? "" : say("It is calm.");
        }
        if (!appraisal_.triggered || reaction_.focus == other_) {
            return {};
        }
        return social_.conflict == Conflict::Everyone
                   ? say("It adds up all its feelings, and reacts to the strongest on the side "
                         "that weighs more.")
                   : say("It reacts only to the strongest feeling, keeping to its focus in a tie: "
                         "{:.2f} toward {} against {:.2f} toward {}.",
                         reaction_.feeling, name(reaction_.focus), appraisal_.feeling,
                         name(other_));
    }

    std::string flocking() const {
        const Flock& flock = state_.socialProfileOf(agent_).flock;
        const float share = flockShareOf(flock, reaction_.mode);
        const std::int32_t species = state_.identities[agent_].species;
        const Animat* animat = state_.animats.find(agent_);
        if (species == noSpecies || share == 0 || (animat != nullptr && animat->status.steers) ||
            leaderOfGroup(state_, agent_) != nobody || !stageNameOf(state_, agent_).empty()) {
            return {};
        }
        std::size_t mates = 0;
        for (Inhabitant mate = 0; mate < state_.agents; ++mate) {
            const bool kin = mate != agent_ && state_.isPresent(mate) &&
                             state_.identities[mate].species == species &&
                             glm::distance(state_.kinematics[mate].position,
                                           state_.kinematics[agent_].position) <= flock.range;
            mates +=
                kin && (testSight(state_, agent_, mate) || heardIntensity(state_, agent_, mate) > 0)
                    ? 1
                    : 0;
        }
        return mates == 0
                   ? say("It senses none of its species, so it does not flock.")
                   : sayCount("It senses {} of its species, who decides {:.0f}% of its motion.",
                              "It senses {} of its species, who decide {:.0f}% of its motion.",
                              mates, 100 * share);
    }

    const State& state_;
    Inhabitant agent_;
    Inhabitant other_;
    Appraisal appraisal_;
    const Reaction& reaction_;
    const Social& social_;
};

Result<Inhabitant> findPresent(const State& state, std::string_view id) {
    const Inhabitant found = state.find(id);
    if (found != nobody && state.isPresent(found)) {
        return found;
    }
    std::vector<std::string> ids(state.size());
    std::ranges::transform(state.roster, ids.begin(), &Profile::id);
    const auto meant = found == nobody ? closestMatch(id, ids) : std::nullopt;
    return error(
        say("nobody called {} is in the world at {:g} s", inQuotes(id), secondsAt(state.tick)) +
        didYouMean(meant));
}

} // namespace

std::string describeVerdict(const State& state, Inhabitant agent, Inhabitant other) {
    return appraise(state, agent, other).band == FeelingBand::Indifferent
               ? ""
               : WhyExplainer(state, agent, other).verdict();
}

Result<Explanation> explain(const State& state, std::string_view agent, std::string_view other) {
    const auto subject = findPresent(state, agent);
    const auto object = findPresent(state, other);
    if (auto aboutProp =
            subject && !object ? explainSightOfProp(state, *subject, other) : std::nullopt) {
        aboutProp->text = sentences({describeDoing(state, *subject), aboutProp->text});
        return *std::move(aboutProp);
    }
    if (!subject || !object) {
        return (subject ? object : subject).diagnostics();
    }
    if (state.isVisitor(*subject)) {
        return error(
            phrase("{} is a visitor, and is not controlled by the simulation; name an inhabitant",
                   inQuotes(agent)));
    }
    if (state.inputStateOf(*subject) != nullptr) {
        return error(phrase("{} is possessed, so the user controls it", inQuotes(agent)));
    }
    if (*subject == *object) {
        return error(phrase("an inhabitant has no feeling toward itself; ask about someone else"));
    }
    return WhyExplainer(state, *subject, *object).explain();
}

} // namespace populace
