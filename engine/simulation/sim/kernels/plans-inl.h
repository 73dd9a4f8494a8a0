// Avoidance plans: an inhabitant chooses its velocity a few times a second, and keeps to that
// choice in between.

// Highway compiles this header once for each instruction set, so its guard flips.
#if defined(POPULACE_PLANS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef POPULACE_PLANS_INL_H
#undef POPULACE_PLANS_INL_H
#else
#define POPULACE_PLANS_INL_H
#endif

#include "sim/kernels/records-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {

/// The neighbours of one rank, and the lanes that may touch theirs before the next plan.
struct Rank {
    Indices slots;
    std::uint32_t mayTouch;
};

/// The parts of an `AvoidancePlan` that have to be worked out, for each lane.
struct NewPlans {
    Vec2Lanes safe;
    Floats headwayShare;
    Floats wallGap;
    Mask nearEdge;
    std::span<const Rank> ranks;
};

/// The plans of one block.
class BlockPlans {
public:
    HWY_INLINE BlockPlans(Crowd& crowd, State& state, const Block& block)
        : crowd_(crowd), state_(state), block_(block), owners_(ownersOf(crowd, block)),
          plans_(state.avoidancePlans.data(), owners_) {}

    /// The lanes whose turn it is, those in a throng, and those whose plan no longer fits where
    /// they are or what they want. So nobody is slower to start, stop or react.
    HWY_INLINE Mask due() const {
        constexpr float toleratedChange = 0.3F; // In m/s.
        constexpr float throngShare = 0.5F;
        const Vec2Lanes change = wish() - plans_[&AvoidancePlan::wish];
        const Floats furthest = block_.load(crowd_.topSpeed) * all(avoidancePlanSeconds);
        const Mask fits = both(dot(change, change) < all(square(toleratedChange)),
                               dot(moved(), moved()) <= square(furthest));
        const Mask holds =
            both(hn::RebindMask(floats, plans_[&AvoidancePlan::expires] > all(state_.tick)),
                 plans_[&AvoidancePlan::headwayShare] >= all(throngShare));
        return unless(block_.used(), unless(both(fits, holds),
                                            block_.isDue(crowd_, state_.tick, avoidancePlanTicks)));
    }

    /// Only the lanes that are due change, since the others' results depend on the block's width.
    HWY_INLINE void replace(Mask due, const NewPlans& fresh, std::vector<IndexPair>& close) {
        plans_.setWhere(due, &AvoidancePlan::place, block_.load(crowd_.x, crowd_.z));
        plans_.setWhere(due, &AvoidancePlan::wish, wish());
        plans_.setWhere(due, &AvoidancePlan::safe, fresh.safe);
        plans_.setWhere(due, &AvoidancePlan::headwayShare, fresh.headwayShare);
        plans_.setWhere(due, &AvoidancePlan::wallGap, fresh.wallGap);
        plans_.setWhere(due, &AvoidancePlan::nearEdge, plusOneWhere(fresh.nearEdge, all(0)));
        plans_.setWhere(due, &AvoidancePlan::expires, all(state_.tick + avoidancePlanTicks));
        plans_.setWhere(due, &AvoidancePlan::closeCount, all(0));
        plans_.store(state_.avoidancePlans.data(), owners_, block_.count);
        for (const Rank& rank : fresh.ranks) {
            for (auto bits = rank.mayTouch & bitsOf(due); bits != 0;) {
                const std::uint32_t lane = takeLowestLane(bits);
                remember(state_.avoidancePlans[owners_[lane]], rank.slots[lane]);
                noteIfClose(block_.first + lane, rank.slots[lane], close);
            }
        }
    }

    /// Fills in the crowd's columns. A small change in the wish since the plan is followed as far
    /// as the way was free.
    HWY_INLINE void follow() const {
        const Vec2Lanes planned = plans_[&AvoidancePlan::wish];
        const Vec2Lanes safe = plans_[&AvoidancePlan::safe];
        const Floats free =
            clamp(dot(safe, planned) / atLeastTiny(dot(planned, planned)), all(0.F), all(1.F));
        block_.store(safe + (wish() - planned) * free, crowd_.safeX, crowd_.safeZ);
        block_.store(wish() * plans_[&AvoidancePlan::headwayShare], crowd_.wishX, crowd_.wishZ);
        block_.store(plans_[&AvoidancePlan::wallGap] - length(moved()), crowd_.wallGap);
        block_.store(plans_[&AvoidancePlan::nearEdge], crowd_.nearEdge);
    }

    /// Notes the pairs that the older plans remember.
    HWY_INLINE void recallClose(Mask due, std::vector<IndexPair>& close) const {
        const Mask alone = equal(plans_[&AvoidancePlan::closeCount], all(0));
        for (auto bits = bitsOf(unless(block_.used(), either(due, alone))); bits != 0;) {
            const std::uint32_t lane = takeLowestLane(bits);
            const AvoidancePlan& plan = state_.avoidancePlans[owners_[lane]];
            for (const Inhabitant other : std::span(plan.close).first(plan.closeCount)) {
                // It may have left, and if it was a visitor another may have its index.
                if (other != owners_[lane] && crowd_.holds(other)) {
                    noteIfClose(block_.first + lane, crowd_.slots[other], close);
                }
            }
        }
    }

private:
    HWY_INLINE Vec2Lanes wish() const { return block_.load(crowd_.wishX, crowd_.wishZ); }
    HWY_INLINE Vec2Lanes moved() const {
        return block_.load(crowd_.x, crowd_.z) - plans_[&AvoidancePlan::place];
    }

    /// One who is pressed by more than a plan can remember plans again in the next tick.
    HWY_INLINE void remember(AvoidancePlan& plan, std::uint32_t slot) const {
        if (plan.closeCount < plan.close.size()) {
            plan.close[plan.closeCount++] = crowd_.grid.owners()[slot];
        } else {
            plan.expires = state_.tick + 1;
        }
    }

    /// Of two that close a gap in this tick, the faster is sure to note the other.
    HWY_INLINE void noteIfClose(std::uint32_t slot, std::uint32_t other,
                                std::vector<IndexPair>& close) const {
        const Obstacle& body = crowd_.obstacles[other];
        const float reach =
            crowd_.radius[slot] + body.radius + crowd_.topSpeed[slot] * (2 * tickSeconds);
        if (lengthSquared(body.place - crowd_.placeOf(slot)) < populace::square(reach)) {
            close.push_back({slot, other});
        }
    }

    Crowd& crowd_;
    State& state_;
    Block block_;
    Indices owners_;
    Records<AvoidancePlan> plans_;
};

} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
