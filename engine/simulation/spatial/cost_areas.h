#pragma once

#include "core/diagnostic.h"
#include "core/random.h"
#include "spatial/area_index.h"
#include "world/world.h"

namespace populace {

/// Areas that cost every species the same share a class. Class 0 is bare ground.
constexpr std::size_t maxCostClasses = 31;
/// The last class is no area. It is the brink of a step higher than any stair, such as onto a sofa,
/// which people climb only to save a long way round.
constexpr std::uint8_t highStepClass = maxCostClasses - 1;
constexpr float highStep = 0.3F;

/// What a metre of each class of area costs one species.
struct CostTable {
    std::array<float, maxCostClasses> perMetre{};
    float cheapest = 1;
    bool uniform = true; ///< It cares about no area.

    CostTable() {
        perMetre.fill(1);
        perMetre[highStepClass] = 40;
    }
};

/// A polygon, or one disc of a painted area.
struct CostPatch {
    std::vector<Vec2> points;
    float radius = 0; ///< Of a disc, round its one point.
    float height = 0; ///< It lies on the floor that is nearest to this.
    std::uint8_t costClass = 0;
    Area bounds;

    bool covers(Vec2 point) const;
};

/// The areas that people prefer or shun.
class CostAreas {
public:
    CostAreas() = default;
    CostAreas(const World& world, Random random, Diagnostics& warnings);

    /// Where two overlap, the later counts, which belongs to the smaller area.
    const std::vector<CostPatch>& patches() const { return patches_; }
    const AreaIndex& index() const { return index_; }
    /// Takes an index into the world's sorted species, or -1 for none.
    const CostTable& tableFor(std::int32_t species) const {
        const auto index = static_cast<std::size_t>(species) + 1;
        return index < tables_.size() ? tables_[index] : tables_.front();
    }

private:
    std::vector<CostPatch> patches_;
    AreaIndex index_;
    std::vector<CostTable> tables_{1};
};

} // namespace populace
