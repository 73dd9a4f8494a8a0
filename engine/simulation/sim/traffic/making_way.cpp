#include "sim/traffic/making_way.h"

namespace populace {
namespace {

/// A step ends this far clear of a claim, so that jostling does not put the body back in it.
constexpr float spareClearance = 0.1F;
/// A chain of people who make way for each other is no longer than this.
constexpr int longestChain = 40;

/// One agent's search for a step.
class StepSearch {
public:
    StepSearch(Parties& parties, Inhabitant agent, const Claim& claim, int depth)
        : parties_(parties), state_(parties.state), agent_(agent), party_(parties[agent]),
          body_(state_.cylinderOf(agent)), claim_(claim), depth_(depth) {
        constexpr float surroundings = 4.5F;
        for (const Inhabitant other :
             inhabitantsBeside(parties.crowd, state_, agent, surroundings)) {
            if (gapBetween(state_, agent, other) < sidesteps.back()) {
                neighbours_.push_back(other);
            }
            const Party* party = parties.find(other);
            if (party != nullptr &&
                (party->status == Traffic::Status::Going || party->makesWay())) {
                binding_.push_back(&party->claim);
            } else if (state_.traffic[other].status == Traffic::Status::Going) {
                expected_.push_back(&parties[other].claim);
            }
        }
        binding_.push_back(&claim);
    }

    bool run() {
        const Party before = party_;
        // Whatever it planned, it is cornered if it has not been able to move.
        constexpr Tick longestStandstill = 2 * ticksPerSecond;
        const Traffic& last = state_.traffic[agent_];
        const bool wedged = last.status >= Traffic::Status::MakingWay &&
                            state_.tick - last.since >= longestStandstill;
        const std::vector<Step> candidates = wedged ? std::vector<Step>() : steps();
        for (const Leeway leeway : {Leeway::Full, Leeway::Grazing}) {
            for (const Step& step : candidates) {
                if ((leeway == Leeway::Full || step.retreats) && take(step, leeway)) {
                    return true;
                }
            }
        }
        party_ = before;
        party_.cornered = true;
        return false;
    }

private:
    static constexpr std::array sidesteps{0.1F, 0.2F, 0.4F, 0.6F, 0.85F, 1.15F, 1.5F};

    struct Step {
        Vec2 end{0};
        float cost = 0; ///< In metres.
        bool retreats = false;
    };

    Vec2 here() const { return onGround(body_.position); }

    bool isClearOf(std::span<const Claim* const> claims, Vec2 place, float spare) const {
        return std::ranges::all_of(claims, [&](const Claim* claim) {
            const float distance =
                claim->way.project(atHeight(place, body_.position.y), claim->length).distance;
            return distance >= claim->radius + body_.radius + claimMargin + spare;
        });
    }

    Claim claimTo(const Vec3& end) const {
        Claim step{agent_, body_.radius - claimMargin, Polyline(body_.position)};
        step.way.append(end, longestClaim);
        step.length = step.way.length();
        return step;
    }

    /// A short step is best, to its right, through nobody, and the way that it is already moving.
    Step stepTo(Vec2 end, float penalty) const {
        constexpr float perBody = 0.7F;
        const Vec2 toward = unitOr(end - here(), Vec2(0));
        const Claim step = claimTo(atHeight(end, body_.position.y));
        float cost =
            glm::distance(end, here()) + penalty + (isClearOf(expected_, end, 0) ? 0 : 0.8F);
        cost -= 0.15F * glm::dot(toward, rightOf(party_.claim.way.directionAt(0)));
        cost -= 0.4F * glm::dot(toward, onGround(state_.kinematics[agent_].velocity));
        for (const Inhabitant other : neighbours_) {
            cost += step.covers(state_.cylinderOf(other)) ? perBody : 0;
        }
        return {end, cost};
    }

    /// The cheapest first.
    std::vector<Step> steps() const {
        constexpr int directions = 16;
        std::vector<Step> found;
        const Traffic& last = state_.traffic[agent_];
        if (last.status == Traffic::Status::MakingWay && !last.retreats &&
            isClearOf(binding_, last.target, 0)) {
            found.push_back(stepTo(last.target, -0.5F));
        }
        const float along = claim_.way.project(body_.position, claim_.length).along;
        const Vec2 forward = claim_.way.directionAt(along);
        for (int i = 0; i < directions; ++i) {
            const Vec2 ray =
                fromBody(direction(static_cast<float>(i) * (2 * pi / directions)), forward);
            const auto* const length = std::ranges::find_if(sidesteps, [&](float it) {
                return isClearOf(binding_, here() + ray * it, depth_ == 0 ? spareClearance : 0.02F);
            });
            if (length != sidesteps.end()) {
                // Past the end of a claim it would soon be in the way again.
                const Vec2 end = here() + ray * *length;
                const float onward =
                    claim_.way.project(atHeight(end, body_.position.y), longestClaim).distance;
                found.push_back(stepTo(end, onward < claim_.radius + body_.radius ? 1.5F : 0));
            }
        }
        std::ranges::stable_sort(found, {}, &Step::cost);
        for (const float back : {1.2F, 0.7F, 0.35F}) {
            found.push_back({.end = onGround(claim_.way.at(along + back)), .retreats = true});
        }
        for (const float turn : {0.F, 0.6F, -0.6F, 1.2F, -1.2F}) {
            const Vec2 away = unitOr(onGround(body_.position - claim_.way.at(0)), forward);
            found.push_back(
                {.end = here() + fromBody(direction(turn), away) * 0.4F, .retreats = true});
        }
        return found;
    }

    /// Whether another will be out of a step's way: it moves along ahead, or can be told to.
    bool clears(Inhabitant other, const Claim& step) const {
        const Party* party = parties_.find(other);
        if (party == nullptr || !party->isDecided()) {
            return takesTurns(state_, parties_.intents, other) && depth_ < longestChain;
        }
        const Vec2 away = unitOr(onGround(state_.kinematics[other].position) - here(), Vec2(0));
        const Vec2 theirs = party->claim.way.directionAt(0);
        return !party->cornered && other != claim_.owner && glm::dot(theirs, away) > 0 &&
               glm::dot(theirs, step.way.directionAt(0)) > 0;
    }

    bool take(const Step& step, Leeway leeway) {
        const Claim level = claimTo(atHeight(step.end, body_.position.y));
        const auto blocks = [&](Inhabitant other) {
            return level.covers(state_.cylinderOf(other)) && !clears(other, level);
        };
        if (std::ranges::any_of(neighbours_, blocks)) {
            return false;
        }
        const Scenery& scenery = *state_.scenery;
        // A step that grazes a wall would be deflected, perhaps into the claimant.
        const auto height = scenery.heightAfter(body_, step.end, leeway);
        if (!height || (!step.retreats && !scenery.isFree(body_.at(atHeight(step.end, *height))))) {
            return false;
        }
        const bool far =
            claim_.length - claim_.way.project(body_.position, claim_.length).along > 3;
        const bool turned = state_.traffic[agent_].status == Traffic::Status::BackingOut;
        const Party* owner = parties_.find(claim_.owner);
        party_.status =
            step.retreats && (far || turned || owner->status == Traffic::Status::BackingOut)
                ? Traffic::Status::BackingOut
                : Traffic::Status::MakingWay;
        party_.retreats = step.retreats;
        party_.waitsFor = owner->makesWay() ? owner->waitsFor : claim_.owner;
        party_.claim = claimTo(atHeight(step.end, *height));
        return std::ranges::all_of(neighbours_, [&](Inhabitant other) {
            return !party_.claim.covers(state_.cylinderOf(other)) ||
                   (parties_[other].isDecided()
                        ? !parties_[other].cornered
                        : StepSearch(parties_, other, party_.claim, depth_ + 1).run());
        });
    }

    Parties& parties_;
    const State& state_;
    Inhabitant agent_;
    Party& party_;
    BodyCylinder body_;
    const Claim& claim_;
    int depth_;
    std::vector<Inhabitant> neighbours_;
    std::vector<const Claim*> binding_;  ///< Those with precedence over it.
    std::vector<const Claim*> expected_; ///< Of those who went last round, and are yet to decide.
};

} // namespace

bool makeWay(Parties& parties, Inhabitant agent, const Claim& claim) {
    return StepSearch(parties, agent, claim, 0).run();
}

} // namespace populace
