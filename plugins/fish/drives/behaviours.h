#pragma once

#include "intentions.h"

namespace populace::fish {

/// The velocity that carries out a fish's intention, clear of obstacles and of other bodies. When a
/// collision is near, it puts the intention aside to avoid that, and takes it up again afterwards.
Vec3 behave(MentalState& state, const Habits& habits, const DrivesInput& input);

} // namespace populace::fish
