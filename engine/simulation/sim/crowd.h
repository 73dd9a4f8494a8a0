#pragma once

#include "sim/phases/intent.h"
#include "spatial/storeys.h"

#include <functional>

namespace populace {

/// No vector is wider than this many lanes, so a column padded by it can be loaded from anywhere.
constexpr std::uint32_t maxLanes = 16;
/// Never equal to a species, nor to `noSpecies`.
constexpr std::int32_t noMatch = -2;

/// Walkers whose feet are this far apart in height are on different floors, and do not flock.
constexpr float floorSeparation = 2;

/// Two slots, or a slot and an inhabitant.
struct IndexPair {
    std::uint32_t first = 0;
    std::uint32_t second = 0;

    auto operator<=>(const IndexPair&) const = default;
};

/// What others need to know of a body to avoid it.
struct alignas(32) Obstacle {
    Vec2 place{0};
    Vec2 velocity{0};
    float radius = 0;         ///< Includes its extra margin.
    float responsibility = 0; ///< The fraction of the avoidance that others must do.
    Vec2 course{0};           ///< The direction that it wants to go in, or zero.
};

/// Starts a column on a cache line, so that whole blocks do not straddle two.
template <class T>
struct CacheAlignedAllocator {
    using value_type = T;
    static constexpr std::align_val_t line{64};

    T* allocate(std::size_t count) {
        return static_cast<T*>(operator new(count * sizeof(T), line));
    }
    void deallocate(T* items, std::size_t /*count*/) { operator delete(items, line); }
    bool operator==(const CacheAlignedAllocator&) const = default;
};

/// Everyone present, as a structure of arrays (SoA) for the SIMD kernels, in the grid's order. It
/// is rebuilt in each tick, and is not part of the state.
struct Crowd {
    using Floats = std::vector<float, CacheAlignedAllocator<float>>;
    using Ints = std::vector<std::int32_t, CacheAlignedAllocator<std::int32_t>>;

    NeighbourGrid grid;
    Storeys storeys;                  ///< The grid's layers.
    std::vector<std::uint32_t> slots; ///< The slot of each inhabitant.

    /// Everyone is at height 0 and stays there, so kernels can leave out Y.
    bool level = false;

    // Body state, from `gatherBodies`.
    Floats x, y, z, velocityX, velocityY, velocityZ, speed, loudness, hindrance;
    Floats radius, stature, topSpeed, timeGap;
    Floats lookX, lookY, lookZ, sight, cone, hearing, loud;
    Ints species, tagMask, socialProfile, mode;
    Ints airborne; ///< Zero for a walker.

    // The loudest sound, from `listen`.
    Floats intensity, soundX, soundZ;

    // Desired velocities, from `gatherWishes`. `flock` blends them with their flockmates' motion.
    Floats wishX, wishY, wishZ;
    Floats courseX, courseZ; ///< As in `Obstacle`.
    Ints rooted, manoeuvres;
    Ints ignoredSlot; ///< The slot that it does not avoid.
    std::vector<Obstacle> obstacles;

    // From `avoid`.
    Floats safeX, safeZ;
    Floats wallGap; ///< The nearest barrier is at least this far away.
    Ints nearEdge;  ///< As in `AvoidancePlan`.
    std::vector<std::vector<IndexPair>>
        close; ///< For each strip, the slots that may come to touch.

    std::vector<NeighbourGrid::Point> points; ///< Scratch space.

    std::uint32_t size() const { return static_cast<std::uint32_t>(grid.owners().size()); }
    Vec2 placeOf(std::uint32_t slot) const { return {x[slot], z[slot]}; }
    bool holds(Inhabitant one) const {
        return one < slots.size() && slots[one] < size() && grid.owners()[slots[one]] == one;
    }
};

/// Sorts everyone present into the grid.
void sortCrowd(Crowd& crowd, const State& state);
/// Fills the columns of body state.
void fillCrowdColumns(Crowd& crowd, const State& state);

/// Calls `work` for each strip of the grid, in parallel if the crowd is large enough to gain.
void forEachStrip(const Crowd& crowd, const std::function<void(std::uint32_t)>& work);

/// The same for work that looks at no neighbours, in ranges aligned to a whole vector.
void forEachSlotRange(const Crowd& crowd, const std::function<void(SlotRange)>& work);

/// For the rest of this tick, one who is present neither flocks nor counts as a flockmate.
inline void excludeFromFlocking(Crowd& crowd, Inhabitant one) {
    crowd.species[crowd.slots[one]] = noSpecies;
}

/// Everyone whose centre is within `range` of a point, by the last sort, in no useful order.
std::vector<Inhabitant> inhabitantsNear(const Crowd& crowd, const State& state, const Vec3& point,
                                        float range);

} // namespace populace
