#pragma once

#include "core/colour.h"
#include "core/maths.h"
#include "world/style.h"

#include <compare>

// The authored traits of an inhabitant, in metres, seconds and degrees. Each member is documented
// by its schema row's help, in traits.cpp.

namespace populace {

enum class Locomotion : std::uint8_t { Walk, Fly, Swim };

struct Body {
    Locomotion travel = Locomotion::Walk;
    float radius = 0.3F;
    float height = 1.72F;
    float lowest = 2;
    float highest = 6;
    std::optional<Colour> colour;

    /// A flier or swimmer is as tall as it is wide.
    float stature() const { return travel == Locomotion::Walk ? height : 2 * radius; }

    static const Schema& schema();
};

struct Motion {
    float maxSpeed = 1.4F;
    float maxAcceleration = 2;
    float maxTurnSpeed = 240;
    float maxTurnAcceleration = 900;
    float sidestep = 0.4F;
    float tolerance = 0.5F;
    float timeGap = 1.1F;

    static const Schema& schema();
};

struct Vision {
    float distance = 12;
    float halfAngle = 60;

    static const Schema& schema();
};

struct Hearing {
    float radius = 6;
    float loud = 0.15F;

    static const Schema& schema();
};

enum class Conflict : std::uint8_t { Strongest, Everyone };

struct Social {
    float magnetism = 0.5F;
    float attentionSpan = 0;
    Conflict conflict = Conflict::Strongest;
    float givesUpAfter = 10;
    float losesInterestAfter = 0.5F;
    float calmsAfter = 3;
    bool herdPanics = false;
    bool adapts = false;

    auto operator<=>(const Social&) const = default;
    static const Schema& schema();
};

struct Adaptation {
    float bump = 0.05F;
    float crowding = 0.01F;
    float company = 0.002F;
    float greeting = 0.02F;
    float halfLife = 3600;
    float witness = 0.8F;
    float hearsay = 0.8F;

    auto operator<=>(const Adaptation&) const = default;
    static const Schema& schema();
};

struct Flock {
    float alignment = 1;
    float cohesion = 1;
    float separation = 1;
    float calm = 0.3F;
    float attracted = 0.2F;
    float scared = 0.2F;
    float range = 30;

    auto operator<=>(const Flock&) const = default;

    static const Schema& schema();
};

/// The feeling target that means every visitor.
inline const std::string everyAvatar = "avatars";

struct Feeling {
    std::string toward = everyAvatar;
    float value = 0.4F;
    std::optional<float> magnetism;

    static const Schema& schema();
};

/// The most activities that one inhabitant can list.
constexpr std::size_t maxActivityOptions = 32;

struct ActivityOption {
    std::string activity;
    std::optional<float> chance;
    float every = 0;

    float chanceOrDefault() const { return chance.value_or(every > 0 ? 0 : 1); }
    static const Schema& schema();
};

enum class RoutineKind : std::uint8_t { Wander, Stand, Route, Perform };

struct Routine {
    RoutineKind kind = RoutineKind::Wander;
    std::vector<Vec3> points;
    bool repeat = false;
    float width = 2;
    float pace = 1;
    float range = 15;
    float pause = 2;
    float landsFor = 0;
    float fliesFor = 10;
    std::string clip;
    std::string with;
    bool inTime = false;
    float phase = 0;
    float rate = 1;

    static const Schema& schema();
};

/// The values that a species passes on, and each of its members may override.
struct Traits : Style {
    Body body;
    Genes genes;
    Motion motion;
    Vision vision;
    Hearing hearing;
    Social social;
    Adaptation adaptation;
    Flock flock;
    std::vector<Feeling> feelings;
    Routine routine;
    std::vector<ActivityOption> activities;
    std::string mind;
    Record role;
    Record motor;
    Record eyes;
    Record drives;
    std::string forces;

    Random variety; ///< Not authored: what its looks are drawn from. `drawLooks` sets it.
};

/// Draws its character, and keeps the random key for the rest of its looks.
void drawLooks(Traits& traits, Random random);

} // namespace populace
