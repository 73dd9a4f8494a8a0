// Occlusion: what walls, props and hills hide from a block of watchers.

// Highway compiles this header once for each instruction set, so its guard flips.
#if defined(POPULACE_OCCLUSION_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef POPULACE_OCCLUSION_INL_H
#undef POPULACE_OCCLUSION_INL_H
#else
#define POPULACE_OCCLUSION_INL_H
#endif

#include "sim/kernels/view-inl.h"
#include "sim/perception/senses.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {

/// For each slot, a bit for each lane from which it is hidden.
using HiddenBits = std::vector<std::uint32_t>;

/// Marks those who stand in the shadow that each barrier casts, seen from each lane.
class OcclusionTest {
public:
    OcclusionTest(const Crowd& crowd, const State& state, HiddenBits& hidden)
        : crowd_(crowd), state_(state), hidden_(hidden) {
        hidden_.resize(crowd.size());
    }

    /// Fills in the bits of the slots in `runs`, which cover the area. Returns false, and may leave
    /// them unfilled, if nothing can be hidden.
    HWY_NOINLINE bool mark(const Block& block, Mask watching, const Area& area,
                           std::span<const SlotRange> runs, LayerRange layers) {
        const Scenery& scenery = *state_.scenery;
        // Hills and floors cast no simple shadow, and a very long view would have too many.
        constexpr float longView = 40;
        const ViewCones view(crowd_, block);
        Mask tracing = both(watching, view.sight > all(longView));
        if (scenery.hasSteps()) {
            tracing = scenery.hasGroundModel()
                          ? watching
                          : either(tracing, unless(watching, block.walks(crowd_)));
        }
        const Mask shaded = unless(watching, tracing);
        findBarriers(block, shaded, area);
        if (barriers_.empty() && !any(tracing)) {
            return false;
        }
        for (const SlotRange run : runs) {
            std::fill(hidden_.begin() + run.begin, hidden_.begin() + run.end, 0);
        }
        // Each shadow is a long dependency chain, so several are computed side by side.
        std::array<Shadow, 16> shadows;
        for (std::size_t first = 0; first < barriers_.size(); first += shadows.size()) {
            const std::size_t count = std::min(shadows.size(), barriers_.size() - first);
            std::size_t cast = 0;
            for (const auto& [barrier, ofMesh] : std::span(barriers_).subspan(first, count)) {
                shadows[cast].barrier = barrier;
                shadows[cast].matters = both(both(shaded, isLevelWith(block, *barrier, ofMesh)),
                                             view.mayIntersect(barrier->from, barrier->to));
                cast += any(shadows[cast].matters) ? 1 : 0;
            }
            for (Shadow& shadow : std::span(shadows).first(cast)) {
                castShadow(shadow, view);
            }
            for (const Shadow& shadow : std::span(shadows).first(cast)) {
                markShadow(shadow, block, area, layers);
            }
        }
        if (any(tracing)) {
            traceLines(block, view, tracing, runs);
        }
        return true;
    }

private:
    /// An offset is a weighted sum of the offsets to a barrier's two ends. It is behind the barrier
    /// if neither weight is negative and they add up to more than 1.
    struct Shadow {
        Vec2Lanes firstShare;
        Vec2Lanes secondShare;
        Mask matters;
        const Barrier* barrier;
        Area area;
    };

    HWY_INLINE Floats eyesOf(const Block& block) const {
        return block.load(crowd_.y) + block.load(crowd_.stature) * all(eyeLevel);
    }

    HWY_INLINE void findBarriers(const Block& block, Mask shaded, const Area& area) {
        const Scenery& scenery = *state_.scenery;
        barriers_.clear();
        meshBarriers_.clear();
        if (!any(shaded)) {
            return;
        }
        scenery.barrierIndex().query(area, indices_);
        for (const std::uint32_t index : indices_) {
            if (const Barrier& barrier = scenery.barriers()[index];
                barrier.blocksSight && any(both(shaded, isLevelWith(block, barrier, false)))) {
                barriers_.emplace_back(&barrier, false);
            }
        }
        if (!scenery.meshes().empty()) {
            const BoundingBox atEyeLevel{
                atHeight(area.low, Block::least(shaded, eyesOf(block))),
                atHeight(area.high, Block::greatest(shaded, eyesOf(block)))};
            scenery.addMeshBarriersIn({&atEyeLevel, 1}, meshBarriers_);
        }
        for (const Barrier& barrier : meshBarriers_) {
            if (barrier.blocksSight) {
                barriers_.emplace_back(&barrier, true);
            }
        }
    }

    /// A walker's flockmates are on its floor, so they can only be hidden by what is about at its
    /// eye level. Of a mesh's many barriers, only those that are exactly there are tried.
    HWY_INLINE Mask isLevelWith(const Block& block, const Barrier& barrier, bool ofMesh) const {
        const Floats eye = eyesOf(block);
        const float margin = ofMesh ? 0 : 0.4F;
        const Mask level =
            both(all(barrier.top + margin) >= eye, all(barrier.bottom - margin) <= eye);
        return crowd_.level ? block.used()
                            : either(level, unless(block.used(), block.walks(crowd_)));
    }

    HWY_INLINE Vec3 eyeOf(std::size_t slot) const {
        return {crowd_.x[slot], crowd_.y[slot] + crowd_.stature[slot] * eyeLevel, crowd_.z[slot]};
    }

    /// Bounds the shadow of a segment between two offsets, as far as each lane can see.
    static HWY_INLINE Area areaBehind(const ViewCones& view, Mask mask, Vec2Lanes start,
                                      Vec2Lanes end) {
        const Vec2Lanes first = start * (view.sight / atLeastTiny(length(start)));
        const Vec2Lanes second = end * (view.sight / atLeastTiny(length(end)));
        const auto span = [&](Floats Vec2Lanes::* along, Floats Vec2Lanes::* across) HWY_ATTR {
            const Mask straddles = start.*across * end.*across <= all(0.F);
            const Floats low = hn::Min(start.*along, end.*along);
            const Floats high = hn::Max(start.*along, end.*along);
            const Floats farLow =
                pick(straddles, hn::Neg(view.sight), hn::Min(first.*along, second.*along));
            const Floats farHigh =
                pick(straddles, view.sight, hn::Max(first.*along, second.*along));
            return std::pair(
                Block::least(mask, view.place.*along + pick(low < all(0.F), farLow, low)),
                Block::greatest(mask, view.place.*along + pick(high > all(0.F), farHigh, high)));
        };
        const auto [west, east] = span(&Vec2Lanes::x, &Vec2Lanes::z);
        const auto [south, north] = span(&Vec2Lanes::z, &Vec2Lanes::x);
        return Area{{west, south}, {east, north}}.widened(0.05F);
    }

    static HWY_INLINE void castShadow(Shadow& shadow, const ViewCones& view) {
        const Vec2Lanes start = all(shadow.barrier->from) - view.place;
        const Vec2Lanes end = all(shadow.barrier->to) - view.place;
        const Floats spread = cross(start, end);
        const Mask casts = both(shadow.matters, hn::Abs(spread) > all(tiny));
        const Floats scale = only(casts, all(1.F) / pick(casts, spread, all(1.F)));
        shadow.firstShare = rightOf(end) * hn::Neg(scale);
        shadow.secondShare = rightOf(start) * scale;
        shadow.area = areaBehind(view, shadow.matters, start, end);
    }

    HWY_INLINE void markShadow(const Shadow& shadow, const Block& block, const Area& area,
                               LayerRange layers) {
        crowd_.grid.rangesIn(
            {glm::max(shadow.area.low, area.low), glm::min(shadow.area.high, area.high)}, shaded_,
            layers);
        if (!any(unless(shadow.matters, hidesAll(block, *shadow.barrier)))) {
            markShaded<true>(shadow, block);
        } else {
            markShaded<false>(shadow, block);
        }
    }

    /// The walkers for whom a barrier reaches from their floor to above everyone's head. Their
    /// mates are on that floor too.
    HWY_INLINE Mask hidesAll(const Block& block, const Barrier& barrier) const {
        const Floats feet = block.load(crowd_.y);
        return both(block.walks(crowd_),
                    both(all(barrier.bottom) <= feet + all(Barrier::stepHeight),
                         all(barrier.top) >= feet + all(state_.tallest)));
    }

    /// A barrier that is `FullHeight` hides all from every lane that it matters to.
    template <bool FullHeight>
    HWY_INLINE void markShaded(const Shadow& shadow, const Block& block) {
        const float* x = crowd_.x.data();
        const float* z = crowd_.z.data();
        std::uint32_t* hidden = hidden_.data();
        const Vec2Lanes place = block.load(crowd_.x, crowd_.z);
        const Floats eye = eyesOf(block);
        const Floats top = all(shadow.barrier->top) - eye;
        const Floats bottom = all(shadow.barrier->bottom) - eye;
        const Mask tall = hidesAll(block, *shadow.barrier);
        for (const SlotRange run : shaded_) {
            for (std::size_t other = run.begin; other < run.end; ++other) {
                const Vec2Lanes offset = Vec2Lanes{all(x[other]), all(z[other])} - place;
                const Floats first = dot(shadow.firstShare, offset);
                const Floats second = dot(shadow.secondShare, offset);
                const Floats depth = first + second;
                Mask behind = both(hn::Min(first, second) >= all(0.F), depth > all(1.F));
                if constexpr (!FullHeight) {
                    const Floats rise = all(eyeOf(other).y) - eye;
                    behind =
                        both(behind, either(tall, both(depth * top > rise, rise > depth * bottom)));
                }
                hidden[other] |= bitsOf(behind);
            }
        }
    }

    HWY_INLINE void traceLines(const Block& block, const ViewCones& view, Mask tracing,
                               std::span<const SlotRange> runs) {
        const Vec3Lanes place = block.load(crowd_.x, crowd_.y, crowd_.z);
        const Vec3Lanes axis = block.load(crowd_.lookX, crowd_.lookY, crowd_.lookZ);
        for (const SlotRange run : runs) {
            for (std::uint32_t other = run.begin; other < run.end; ++other) {
                const Vec3Lanes offset =
                    all(atHeight(crowd_.placeOf(other), crowd_.y[other])) - place;
                const Floats squared = dot(offset, offset);
                const Mask kin = both(equal(block.load(crowd_.species), all(crowd_.species[other])),
                                      hn::Abs(offset.y) < block.flockHeight(crowd_));
                const Mask inView = both(squared <= square(view.sight),
                                         isInCone(offset, squared, axis, block.load(crowd_.cone)));
                for (auto bits = bitsOf(both(both(tracing, kin), inView)); bits != 0;) {
                    const std::uint32_t lane = takeLowestLane(bits);
                    if (state_.scenery->findOccluder(eyeOf(block.first + lane), eyeOf(other)) !=
                        nullptr) {
                        hidden_[other] |= 1U << lane;
                    }
                }
            }
        }
    }

    const Crowd& crowd_;
    const State& state_;
    HiddenBits& hidden_;
    std::vector<std::uint32_t> indices_;
    std::vector<Barrier> meshBarriers_;
    std::vector<std::pair<const Barrier*, bool>> barriers_; ///< And whether each is of a mesh.
    std::vector<SlotRange> shaded_;
};

} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
