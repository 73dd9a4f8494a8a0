#pragma once

#include "sim/state.h"

namespace populace {

struct Pupil {
    Inhabitant agent = nobody;
    std::string mind;
};

/// Readies every mind of the world, and starts each pupil on its own. They come in order.
void giveMinds(State& state, const Project& project, std::span<const Pupil> pupils);

std::vector<Pupil> pupilsOf(const State& state);

} // namespace populace
