#pragma once

#include "core/diagnostic.h"
#include "tick/frame.h"
#include "vocabulary/animat_report.h"

#include <utility>

// The part of the state for animats, which are agents that have a motor system, eyes or drives, and
// for the food that visitors drop. It is empty in a world with neither.

namespace populace {

struct AnimatParts;
class VisibleScenery;

/// A box of water. It is level, and may be turned.
struct WaterVolume {
    Vec3 base{0}; ///< The middle of its bottom.
    Vec2 facing{0, 1};
    Vec3 size{0};
    Colour colour;
    float clarity = 0;

    Vec3 toLocal(const Vec3& vector) const {
        return atHeight(fromBody(onGround(vector), {-facing.x, facing.y}), vector.y);
    }
    /// The point in it that is nearest to another, and at least `margin` from its sides.
    Vec3 nearestTo(const Vec3& point, float margin = 0) const;
    bool contains(const Vec3& point) const;
    /// The distances between which a ray is in it. The first is the greater if it misses.
    Vec2 span(const Vec3& origin, const Vec3& direction) const;
    float surface() const { return base.y + size.y; }
};

/// An inhabitant that an animat's eyes have lately picked out.
struct NoticedBody {
    Inhabitant one = nobody;
    Tick until = 0;
};

/// What the engine keeps of an animat. The hash reads it as bytes, so it must have no padding.
struct AnimatStatus {
    Vec3 wish{0};
    Vec2 gaze{0}; ///< The direction of the target that its eyes hold, or zero.
    float meal = 0;
    std::uint32_t meals = 0;
    SpinePose spine;
    Intention intention = Intention::Wander;
    std::array<std::uint8_t, 7> attention{}; ///< The bytes of an `Attention`.
    bool steers = false;                     ///< Its wish replaces its routine's.
    bool bites = false;
    std::array<std::uint8_t, 3> unused{};
};

struct Animat {
    Inhabitant agent = nobody;
    std::shared_ptr<const AnimatParts> parts;
    bool hasEyes = false;

    // Changed by ticks.
    AnimatStatus status;
    std::vector<NoticedBody> noticed; ///< Sorted.
    std::vector<std::byte> motorMemory;
    std::vector<std::byte> eyesMemory;
    std::vector<std::byte> drivesMemory;

    bool hasNoticed(Inhabitant one) const {
        return std::ranges::binary_search(noticed, one, {}, &NoticedBody::one);
    }
};

struct DroppedFood {
    FoodPellet pellet;
    Tick dropped = 0;
};

struct Animats {
    // Set by the author.
    std::vector<WaterVolume> waters;
    std::shared_ptr<const VisibleScenery> scenery;  ///< Null unless someone has eyes.
    std::map<std::string, Colour> characterColours; ///< The mean of each one that may be worn.
    Diagnostics warnings;

    // Changed by ticks.
    std::vector<Animat> all;               ///< In the order of their agents.
    std::vector<std::uint32_t> timesEaten; ///< For each agent, or empty if nobody hunts.
    std::vector<DroppedFood> food;
    std::uint32_t pelletsDropped = 0;

    /// Null for an inhabitant that is no animat.
    const Animat* find(Inhabitant one) const {
        const auto found = std::ranges::lower_bound(all, one, {}, &Animat::agent);
        return found != all.end() && found->agent == one ? &*found : nullptr;
    }
    Animat* find(Inhabitant one) { return const_cast<Animat*>(std::as_const(*this).find(one)); }
    /// Null for an inhabitant that sees by its cone.
    const Animat* findWithEyes(Inhabitant one) const {
        const Animat* animat = scenery ? find(one) : nullptr;
        return animat != nullptr && animat->hasEyes ? animat : nullptr;
    }
    /// Null for a point that is dry.
    const WaterVolume* waterAt(const Vec3& point) const;
};

} // namespace populace
