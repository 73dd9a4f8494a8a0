#pragma once

#include "support/crowds.h"

// Random floor plans of rooms, doors and lanes, in which everyone can reach their goal.

namespace populace::test {

struct Layout {
    std::string yaml;
    std::vector<Journey> trips; ///< Of the agents that `CrowdSetup::idOf` names.
};

/// Up to nine rooms and junctions, joined by doors and lanes that are mostly too narrow for two.
/// Up to 30 people cross it with default motion. Idlers stand in some passages, and statues block
/// some of those that are not needed.
Layout randomLayout(Random random);

struct LayoutResult {
    std::size_t stuck = 0; ///< How many had not arrived when nobody had for three minutes.
    double seconds = 0;    ///< Until the last arrival.
};

LayoutResult walk(const Layout& layout);

} // namespace populace::test
