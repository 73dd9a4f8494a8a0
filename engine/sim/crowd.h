#pragma once

#include "sim/intent.h"
#include "spatial/grid.h"

#include <functional>

namespace populace {

/// No vector is wider than this many lanes, so a column padded by it can be loaded from anywhere.
constexpr std::uint32_t widestVector = 16;
/// Never equal to a species, nor to `noSpecies`.
constexpr std::int32_t noMatch = -2;

/// Two slots, or a slot and an inhabitant.
struct Pair {
    std::uint32_t first = 0;
    std::uint32_t second = 0;

    auto operator<=>(const Pair&) const = default;
};

/// Everyone present, laid out for the kernels: one column for each number, in the grid's order.
/// It is made anew in each tick, and is no part of the state.
struct Crowd {
    using Floats = std::vector<float>;
    using Ints = std::vector<std::int32_t>;

    Grid grid;
    std::vector<std::uint32_t> slots; ///< Of each inhabitant.

    // What they are, from `gatherBodies`.
    Floats x, y, z, velocityX, velocityY, velocityZ, speed, loudness;
    Floats radius, stature, topSpeed;
    Floats lookX, lookY, lookZ, sight, cone, hearing;
    Ints species, interest;

    // What they listen for, from `gatherBodies`; and the loudest sound, from `listen`.
    Floats earshot; ///< Zero for those who are not listening.
    Ints fleeing;   ///< Non-zero for those who listen only behind them.
    Ints familiar;  ///< The species whose steps they ignore.
    Floats intensity, soundX, soundZ;

    // What they want, from `gatherWishes`. `flock` blends the wish with their mates' motion.
    Floats wishX, wishY, wishZ;
    Floats flockReach; ///< Zero for those who go their own way.
    Floats flockShare, alignment, cohesion, separation;
    Floats burden; ///< The share of avoiding it that it leaves to others.
    Ints courted;  ///< The slot that it does not avoid.

    // From `avoid`.
    Floats safeX, safeZ;
    Floats wallGap;                       ///< To the nearest barrier, if one is near.
    std::vector<std::vector<Pair>> close; ///< For each strip, the slots that may come to touch.

    std::vector<Grid::Point> points; ///< Kept only for its storage.

    std::uint32_t size() const { return static_cast<std::uint32_t>(grid.owners().size()); }
    Vec2 placeOf(std::uint32_t slot) const { return {x[slot], z[slot]}; }
};

/// Sorts everyone present into the grid.
void sortCrowd(Crowd& crowd, const State& state);
void gatherBodies(Crowd& crowd, const State& state);
void gatherWishes(Crowd& crowd, const State& state, const Intents& intents);

/// Calls `work` for each strip of the grid, in parallel if the crowd is large enough to gain.
void forEachStrip(const Crowd& crowd, const std::function<void(std::uint32_t)>& work);

/// Everyone whose centre is within `range` of a point, by the last sort, in no useful order.
std::vector<Inhabitant> inhabitantsNear(const Crowd& crowd, const State& state, const Vec3& point,
                                        float range);

} // namespace populace
