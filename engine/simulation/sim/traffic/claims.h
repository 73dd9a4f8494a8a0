#pragma once

#include "sim/traffic/walkers.h"
#include "spatial/convex.h"

#include <deque>

namespace populace {

/// Bodies keep this far from a claim, beyond their radii.
constexpr float claimMargin = 0.06F;

/// The first stretch of a way, which its owner wants kept clear.
struct Claim {
    Inhabitant owner = nobody;
    float radius = 0;
    Polyline way;
    float length = 0;
    bool wedged = false; ///< Its owner has stalled, and needs room beside it too.

    /// How far a body is from getting in the owner's way. Less than zero if it is in it.
    float clearanceOf(const Vec3& place, float bodyRadius) const;
    bool covers(const BodyCylinder& body) const {
        return clearanceOf(body.position, body.radius) < 0;
    }
    Area area() const { return way.areaBetween(0, length).widened(radius + claimMargin); }
};

/// Where someone's way lies within a claim.
struct Overlap {
    float begins = 0; ///< Along that way.
    Interval along;   ///< Where on the claim it enters, and where it leaves.

    /// How far it runs in the claim's own direction. Less than zero if it runs against it.
    float advance() const { return along.to - along.from; }
};

std::optional<Overlap> overlapOf(const Claim& claim, const Polyline& way, float bodyRadius);

/// One inhabitant's part in a round of decisions.
struct Party {
    /// Along its own way. It becomes that of its step if it must make way.
    Claim claim;
    std::optional<Interval> bottleneck; ///< Along its own way.
    Traffic::Status status = Traffic::Status::Free;
    Inhabitant waitsFor = nobody;
    bool considered = false;
    bool follows = false;           ///< It is close behind someone who is going.
    bool inQueue = false;           ///< As in `Traffic`.
    bool retreats = false;          ///< As in `Traffic`.
    bool cornered = false;          ///< It should make way, and cannot.
    Inhabitant heldBackBy = nobody; ///< Someone opposite, whose turn is overdue.

    bool makesWay() const {
        return status == Traffic::Status::MakingWay || status == Traffic::Status::BackingOut;
    }
    /// Nobody who comes later in the round can move it.
    bool isDecided() const { return status == Traffic::Status::Going || makesWay() || cornered; }
};

/// The parties to one round. Each is made when it is first asked for.
class Parties {
public:
    Parties(const State& itsState, const Crowd& itsCrowd, const Intents& itsIntents)
        : state(itsState), crowd(itsCrowd), intents(itsIntents), indices_(state.size(), absent) {}

    Party& operator[](Inhabitant one);
    /// Null if it has no part yet.
    const Party* find(Inhabitant one) const {
        return indices_[one] == absent ? nullptr : &parties_[indices_[one]];
    }
    const std::deque<Party>& all() const { return parties_; }
    /// Everyone but its owner who is within `reach` of a claim, by their distance along it.
    std::vector<Inhabitant> near(const Claim& claim, float reach) const;

    const State& state;
    const Crowd& crowd;
    const Intents& intents;

private:
    static constexpr std::uint32_t absent = UINT32_MAX;

    std::vector<std::uint32_t> indices_;
    std::deque<Party> parties_;
};

/// The longest way that is looked along. A longer lane is claimed piece by piece.
constexpr float longestClaim = 30;

} // namespace populace
