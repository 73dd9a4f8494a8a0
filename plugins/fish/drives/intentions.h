#pragma once

#include "habits.h"
#include "sdk/animat.h"

// A fish's drives, and how they choose its intention.

namespace populace::fish {

/// Where something was last sensed.
struct Trace {
    Vec3 position{0};
    float age = 1e6F; ///< In seconds.
};

struct MentalState {
    // Each is from 0 to 1.
    float hunger = 0;
    float fear = 0;
    float libido = 0;

    Trace threat;
    Trace quarry; ///< What its eyes have held, and it could eat.
    Trace kin;    ///< The middle of those that it sees.
    Trace cover;

    float keptFor = 0;     ///< How long it has had its intention.
    float avoidingFor = 0; ///< Zero unless it has put that aside, to avoid something.
    float courtedFor = 0;  ///< How long a mate has answered its courtship.
    float chasedFor = 0;   ///< Since its last meal.
    float restsFor = 0;    ///< After it has given that up.
    Vec3 escape{0};        ///< The direction in which it avoids.
    float wanderHeading = 0;

    Intention intention = Intention::Wander;
    Interest quarryKind = Interest::Food;
    std::array<std::uint8_t, 2> unused{};

    Intention acting() const { return avoidingFor > 0 ? Intention::Avoid : intention; }
};

/// The level of a drive at which its intention begins, and the lower one at which it ends.
constexpr float driveOnset = 0.5F;
constexpr float driveRelease = 0.2F;

void updateDrives(MentalState& state, const Habits& habits, const DrivesInput& input);

/// The most pressing intention but for avoiding, however short a time it has had the present one.
Intention mostPressing(const MentalState& state, const Habits& habits);
void chooseIntention(MentalState& state, const Habits& habits, float step);

/// What matters to its intention.
Attention attentionOf(const MentalState& state, const Habits& habits);

std::string explainIntention(const MentalState& state, const Habits& habits);

} // namespace populace::fish
