// The barriers round a block: which ones limit each lane's velocity, and which screen it from its
// neighbours.

// Highway compiles this header once for each instruction set, so its guard flips.
#if defined(POPULACE_BARRIERS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef POPULACE_BARRIERS_INL_H
#undef POPULACE_BARRIERS_INL_H
#else
#define POPULACE_BARRIERS_INL_H
#endif

#include "sim/kernels/orca-inl.h"
#include "sim/kernels/plans-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {

constexpr std::size_t maxBarriers = 4;

class NearBarriers {
public:
    NearBarriers(const Crowd& crowd, const Scenery& scenery) : crowd_(crowd), scenery_(scenery) {}

    /// Adds a constraint for each of the nearest barriers, and notes the gap to the first.
    HWY_INLINE HalfPlane* limit(const Block& block, const Area& area, HalfPlane* limits,
                                NewPlans& plans) {
        const Floats range = block.load(crowd_.topSpeed) * all(barrierHorizon);
        const Floats reach =
            block.load(crowd_.radius) + hn::Max(range, all(screenReach)) + all(0.01F);
        gather(block, area, Block::greatest(block.used(), reach));
        std::array<Clearance, maxBarriers> nearest;
        nearest.fill({all(Vec2(0)), all(farAway)});
        screens_.clear();
        Mask nearEdge = none();
        for (const Barrier& barrier : barriers_) {
            const Vec2Lanes offset = offsetFrom(block, barrier);
            // A sparse block covers much ground, and most of its barriers are near to no lane.
            if (!any(dot(offset, offset) < square(reach + all(barrier.radius)))) {
                continue;
            }
            if (barrier.climbable && !crowd_.level) {
                nearEdge = either(nearEdge, isEdgeNear(block, barrier, offset));
            }
            Clearance next = clearanceOf(block, barrier, offset);
            if (const std::uint32_t near = bitsOf(next.gap < all(screenReach)); near != 0) {
                screens_.push_back({&barrier, near});
            }
            next.gap = pick(next.gap < range, next.gap, all(farAway));
            for (std::size_t rank = 0; rank < maxBarriers && any(next.gap < all(farAway)); ++rank) {
                Clearance& kept = nearest.at(rank);
                const Mask closer = next.gap < kept.gap;
                const Clearance displaced{pick(closer, kept.away, next.away),
                                          hn::Max(kept.gap, next.gap)};
                kept = {pick(closer, next.away, kept.away), hn::Min(kept.gap, next.gap)};
                next = displaced;
            }
        }
        plans.wallGap = nearest.front().gap;
        plans.nearEdge = nearEdge;
        for (const auto& [away, gap] : nearest) {
            const Mask found = gap < all(farAway);
            if (any(found)) {
                *limits++ = only(found, HalfPlane{away, gap * all(-1 / barrierHorizon)});
            }
        }
        return limits;
    }

    bool hasScreens() const { return !screens_.empty(); }

    /// The lanes that have a barrier between them and an offset. Call `limit` first.
    HWY_INLINE Mask screened(Vec2Lanes place, Vec2Lanes offset) const {
        const Ints laneBits = hn::Shl(all(1), hn::Iota(ints, 0));
        Mask hidden = none();
        for (const auto& [barrier, nearLanes] : screens_) {
            const Vec2Lanes start = all(barrier->from) - place;
            const Vec2Lanes along = all(barrier->to - barrier->from);
            const Floats before = cross(start, along);
            const Floats turn = cross(along, offset);
            const Floats aside = cross(offset, start);
            const Mask crosses =
                both(before * (before + turn) < all(0.F), aside * (aside - turn) <= all(0.F));
            const Mask far =
                equal(hn::And(laneBits, all(static_cast<std::int32_t>(nearLanes))), all(0));
            hidden = either(hidden, unless(crosses, far));
        }
        return hidden;
    }

private:
    /// A body heads for a barrier no faster than would reach it in this many seconds.
    static constexpr float barrierHorizon = 0.5F;
    /// Anyone who is swerved for is nearer than a wall with a wider gap than this.
    static constexpr float screenReach = 0.9F;
    static constexpr float farAway = 1e6F;

    /// The direction from a barrier to each lane, and the gap between them.
    struct Clearance {
        Vec2Lanes away;
        Floats gap;
    };

    struct Screen {
        const Barrier* barrier;
        std::uint32_t nearLanes;
    };

    HWY_INLINE void gather(const Block& block, const Area& area, float reach) {
        scenery_.barrierIndex().query(area.widened(reach), indices_);
        if (!crowd_.level) {
            const float lowest = Block::least(block.used(), block.load(crowd_.y));
            const float highest =
                Block::greatest(block.used(), block.load(crowd_.y) + block.load(crowd_.stature));
            std::erase_if(indices_, [&](std::uint32_t index) {
                return scenery_.barriers()[index].top < lowest - maxStepHeight ||
                       scenery_.barriers()[index].bottom >= highest;
            });
        }
        std::ranges::sort(indices_);
        barriers_.clear();
        for (const std::uint32_t index : indices_) {
            barriers_.push_back(scenery_.barriers()[index]);
        }
        if (scenery_.meshes().empty()) {
            return;
        }
        // A mesh has many barriers, and a block may be spread over several floors and rooms.
        std::array<BoundingBox, lanes> boxes;
        for (std::uint32_t lane = 0; lane < block.count; ++lane) {
            const std::uint32_t slot = block.first + lane;
            const Area around = Area::around(crowd_.placeOf(slot), reach);
            const float feet = crowd_.y[slot];
            boxes[lane] = {atHeight(around.low, feet + Barrier::stepHeight),
                           atHeight(around.high, feet + crowd_.stature[slot])};
        }
        scenery_.addMeshBarriersIn(std::span(boxes).first(block.count), barriers_);
    }

    /// As `Barrier::standoff`, with every lane taken for a walker.
    HWY_INLINE Floats standoffOf(const Block& block, const Barrier& barrier) const {
        const Floats feet = block.load(crowd_.y);
        const Floats radius = block.load(crowd_.radius);
        const Floats stature = block.load(crowd_.stature);
        if (!barrier.climbable) {
            return only(both(all(barrier.top) > feet + all(Barrier::stepHeight),
                             all(barrier.bottom) < feet + stature),
                        radius);
        }
        const Floats rise = all(barrier.top) - feet;
        const Floats overhang = feet + all(headroomShare) * stature - all(barrier.bottom);
        const Floats tapered = hn::Min(all(Barrier::taper) * (rise - all(Barrier::legTipHeight)),
                                       all(Barrier::taper) * overhang + all(Barrier::headRadius));
        return only(both(rise > all(maxStepHeight), overhang > all(0.F)), hn::Min(radius, tapered));
    }

    /// From the nearest point of a barrier's centre line to each lane.
    HWY_INLINE Vec2Lanes offsetFrom(const Block& block, const Barrier& barrier) const {
        const Vec2 along = barrier.to - barrier.from;
        const Vec2Lanes offset = block.load(crowd_.x, crowd_.z) - all(barrier.from);
        const Floats share =
            clamp(dot(offset, all(along)) * all(1 / std::max(lengthSquared(along), tiny)), all(0.F),
                  all(1.F));
        return offset - all(along) * share;
    }

    HWY_INLINE Mask isEdgeNear(const Block& block, const Barrier& barrier, Vec2Lanes away) const {
        const Floats feet = block.load(crowd_.y);
        const Floats stride =
            block.load(crowd_.topSpeed) * all(avoidancePlanSeconds) + all(widestCrack);
        return both(dot(away, away) < square(stride),
                    both(all(barrier.top) >= feet - all(maxStepHeight),
                         all(barrier.bottom) < feet + block.load(crowd_.stature)));
    }

    HWY_INLINE Clearance clearanceOf(const Block& block, const Barrier& barrier,
                                     Vec2Lanes away) const {
        const Floats distance = length(away);
        const Floats standoff = standoffOf(block, barrier);
        return {away * (all(1.F) / atLeastTiny(distance)),
                pick(both(block.used(), standoff > all(0.F)),
                     distance - all(barrier.radius) - standoff, all(farAway))};
    }

    const Crowd& crowd_;
    const Scenery& scenery_;
    std::vector<std::uint32_t> indices_;
    std::vector<Barrier> barriers_;
    std::vector<Screen> screens_;
};

} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
