#pragma once

#include "controllers.h"
#include "sdk/animat.h"

// Finds the motor controllers for a body, by simulated annealing over trial swims.

namespace populace::fish {

struct Controllers {
    SwimController swim;
    TurnController turn;
};

/// Where learning starts from, and what a fish that has not learned swims with.
Controllers randomControllers(Random random);

/// Returns nothing if `watch` returned false.
std::optional<Controllers> learnControllers(const SoftBody& body, Random random,
                                            const std::function<bool(const LearningTrial&)>& watch);

} // namespace populace::fish
