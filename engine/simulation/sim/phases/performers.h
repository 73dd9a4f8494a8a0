#pragma once

#include "sim/crowd.h"
#include "sim/phases/intent.h"

// A performer follows its clip's root path exactly, whatever its limits of speed, so that it is
// where it is drawn. Walls and other bodies still stop it, and it then eases back to the path.

namespace populace {

/// How far a performer may be from its path and still perform.
constexpr float maxPathError = 1.5F;

/// Where the path of its routine's clip is now, or where it will begin. Nothing if it has no path.
std::optional<Vec3> performersMark(const State& state, Inhabitant agent);

/// Before steering: those who are about to follow a path make way for nobody, and are not steered.
void rootPerformers(State& state, Intents& intents);

/// After the bodies have moved: takes each of those a step along its path.
void movePerformers(State& state, const Crowd& crowd);

/// Partners who are performing may come as close as their capture does.
bool performTogether(const State& state, Inhabitant a, Inhabitant b);

} // namespace populace
