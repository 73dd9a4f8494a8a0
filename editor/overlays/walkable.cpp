#include "overlays/walkable.h"

#include "sim/setup/spawn.h"
#include "sim/state.h"
#include "spatial/occupancy.h"

namespace populace {
namespace {

constexpr float maxFloodExtent = 120;
constexpr float floodCellSize = 0.4F;

enum class Reachability : std::uint8_t { Blocked, CutOff, Reached };

class FloodFill {
public:
    FloodFill(const Scenery& scenery, const Area& area)
        : scenery_(scenery), area_(area), counts_(glm::ceil(area.size() / floodCellSize)),
          step_(area.size() / Vec2(counts_)) {
        for (int z = 0; z < counts_.y; ++z) {
            for (int x = 0; x < counts_.x; ++x) {
                cells_.push_back(scenery.isFree(bodyAt({x, z})) ? Reachability::CutOff
                                                                : Reachability::Blocked);
            }
        }
    }

    void reachAll() { std::ranges::replace(cells_, Reachability::CutOff, Reachability::Reached); }

    void floodFrom(Vec2 entry) {
        const auto cellOf = [&](Vec2 point) {
            return glm::ivec2(glm::floor((point - area_.low) / step_));
        };
        const auto start = findFreePosition(entry, floodCellSize, maxFloodExtent,
                                            [&](Vec2 point) { return isCutOff(cellOf(point)); });
        std::vector<glm::ivec2> open(start ? 1 : 0, cellOf(start.value_or(entry)));
        while (!open.empty()) {
            const glm::ivec2 from = open.back();
            open.pop_back();
            cells_[indexOf(from)] = Reachability::Reached;
            for (const glm::ivec2 neighbourOffset : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                if (isCutOff(from + neighbourOffset) &&
                    scenery_.pathIsClear(bodyAt(from),
                                         placeOf(Vec2(from + neighbourOffset) + 0.5F))) {
                    cells_[indexOf(from + neighbourOffset)] = Reachability::Reached;
                    open.push_back(from + neighbourOffset);
                }
            }
        }
    }

    /// On level ground, a run of equal cells is merged into one strip.
    GroundOverlay toOverlay() const {
        constexpr std::array colours{blockedColour, unreachableColour, reachableColour};
        GroundOverlay groundOverlay;
        for (int z = 0; z < counts_.y; ++z) {
            for (int x = 0, end = 1; x < counts_.x; x = end++) {
                const Reachability reachability = cells_[indexOf({x, z})];
                while (!scenery_.hasSteps() && end < counts_.x &&
                       cells_[indexOf({end, z})] == reachability) {
                    ++end;
                }
                groundOverlay.addPatch({placeOf(Vec2(x, z)), placeOf(Vec2(end, z + 1))},
                                       colours.at(static_cast<std::size_t>(reachability)), scenery_,
                                       0.04F);
            }
        }
        groundOverlay.finish();
        return groundOverlay;
    }

private:
    Vec2 placeOf(Vec2 at) const { return area_.low + at * step_; }
    BodyCylinder bodyAt(glm::ivec2 at) const {
        return standingAt(Body(), placeOf(Vec2(at) + 0.5F), 0, scenery_);
    }
    std::size_t indexOf(glm::ivec2 at) const {
        return static_cast<unsigned>(at.y * counts_.x + at.x);
    }

    bool isCutOff(glm::ivec2 at) const {
        return at.x >= 0 && at.y >= 0 && at.x < counts_.x && at.y < counts_.y &&
               cells_[indexOf(at)] == Reachability::CutOff;
    }

    const Scenery& scenery_;
    Area area_;
    glm::ivec2 counts_;
    Vec2 step_;
    std::vector<Reachability> cells_;
};

} // namespace

bool overlayCoversWholeGround(const State& state) {
    const Vec2 size = state.scenery->ground().size();
    return std::max(size.x, size.y) <= maxFloodExtent;
}

GroundOverlay walkableOverlay(const State& state, Vec2 near) {
    const Area& ground = state.scenery->ground();
    if (overlayCoversWholeGround(state)) {
        FloodFill flood(*state.scenery, ground);
        flood.floodFrom(onGround(entryPosition(state.settings)));
        return flood.toOverlay();
    }
    const Area window = Area::around(ground.nearestTo(near), maxFloodExtent / 2);
    FloodFill flood(*state.scenery, {ground.nearestTo(window.low), ground.nearestTo(window.high)});
    flood.reachAll();
    return flood.toOverlay();
}

} // namespace populace
