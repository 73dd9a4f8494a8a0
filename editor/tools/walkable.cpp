#include "tools/walkable.h"

#include "sim/cast.h"
#include "spatial/occupancy.h"

namespace populace {
namespace {

constexpr float widest = 120;
constexpr float cell = 0.4F;

enum class Standing : std::uint8_t { Blocked, CutOff, Reached };

class Flood {
public:
    Flood(const Scenery& scenery, const Area& area)
        : scenery_(scenery), area_(area), counts_(glm::ceil(area.size() / cell)),
          step_(area.size() / Vec2(counts_)) {
        for (int z = 0; z < counts_.y; ++z) {
            for (int x = 0; x < counts_.x; ++x) {
                cells_.push_back(scenery.isFree(bodyAt({x, z})) ? Standing::CutOff
                                                                : Standing::Blocked);
            }
        }
    }

    void reachAll() { std::ranges::replace(cells_, Standing::CutOff, Standing::Reached); }

    void floodFrom(Vec2 entry) {
        const auto cellOf = [&](Vec2 point) {
            return glm::ivec2(glm::floor((point - area_.low) / step_));
        };
        const auto start =
            freeSpotNear(entry, cell, widest, [&](Vec2 point) { return isCutOff(cellOf(point)); });
        std::vector<glm::ivec2> open(start ? 1 : 0, cellOf(start.value_or(entry)));
        while (!open.empty()) {
            const glm::ivec2 from = open.back();
            open.pop_back();
            cells_[indexOf(from)] = Standing::Reached;
            for (const glm::ivec2 way : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                if (isCutOff(from + way) &&
                    scenery_.wayIsClear(bodyAt(from), placeOf(Vec2(from + way) + 0.5F))) {
                    cells_[indexOf(from + way)] = Standing::Reached;
                    open.push_back(from + way);
                }
            }
        }
    }

    /// On level ground a run of like cells is one strip.
    Carpet carpet() const {
        constexpr std::array colours{blockedGround, cutOffGround, reachedGround};
        Carpet carpet;
        for (int z = 0; z < counts_.y; ++z) {
            for (int x = 0, end = 1; x < counts_.x; x = end++) {
                const Standing standing = cells_[indexOf({x, z})];
                while (scenery_.terrain().flat() && end < counts_.x &&
                       cells_[indexOf({end, z})] == standing) {
                    ++end;
                }
                carpet.addPatch({placeOf(Vec2(x, z)), placeOf(Vec2(end, z + 1))},
                                colours.at(static_cast<std::size_t>(standing)), scenery_.terrain(),
                                0.04F);
            }
        }
        carpet.finish();
        return carpet;
    }

private:
    Vec2 placeOf(Vec2 at) const { return area_.low + at * step_; }
    Upright bodyAt(glm::ivec2 at) const {
        return standingAt(Body(), placeOf(Vec2(at) + 0.5F), 0, scenery_);
    }
    std::size_t indexOf(glm::ivec2 at) const {
        return static_cast<unsigned>(at.y * counts_.x + at.x);
    }

    bool isCutOff(glm::ivec2 at) const {
        return at.x >= 0 && at.y >= 0 && at.x < counts_.x && at.y < counts_.y &&
               cells_[indexOf(at)] == Standing::CutOff;
    }

    const Scenery& scenery_;
    Area area_;
    glm::ivec2 counts_;
    Vec2 step_;
    std::vector<Standing> cells_;
};

} // namespace

bool isCarpetedWhole(const State& state) {
    const Vec2 size = state.scenery->ground().size();
    return std::max(size.x, size.y) <= widest;
}

Carpet walkableGround(const State& state, Vec2 near) {
    const Area& ground = state.scenery->ground();
    if (isCarpetedWhole(state)) {
        Flood flood(*state.scenery, ground);
        flood.floodFrom(entryOf(state.settings));
        return flood.carpet();
    }
    const Area window = Area::around(ground.nearestTo(near), widest / 2);
    Flood flood(*state.scenery, {ground.nearestTo(window.low), ground.nearestTo(window.high)});
    flood.reachAll();
    return flood.carpet();
}

} // namespace populace
