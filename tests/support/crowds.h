#pragma once

#include "support/worlds.h"

// The crowds that tests and benchmarks share. Other simulators have been measured on the same ones.

namespace populace::test {

struct Journey {
    Vec2 start{0};
    Vec2 goal{0};
    Vec2 floors{0}; ///< The heights of its start and its goal.
};

/// A world of agile walkers, each with one goal.
struct CrowdSetup {
    std::vector<Journey> trips;
    std::vector<std::pair<Vec2, Vec2>> walls;
    float ground = 300;
    /// The heights of the floors that each have a copy of the walls.
    std::vector<float> storeys{0};
    /// The world's `props`, with that key.
    std::string props;
    /// The keys of their species.
    std::string traits = "flock: {calm: 0}";
    std::string speed = "1.4";
    /// More lines for the list of agents.
    std::string others;
    /// The world's `minds`, with that key.
    std::string minds;

    Project project() const;
    static std::string idOf(std::size_t trip) { return "a" + std::to_string(trip); }
};

/// A jittered grid of 2 m, on which everyone walks to someone else's place.
CrowdSetup plaza(int count, Random random);
/// A ring of 250, each bound for the far side.
CrowdSetup circle(Random random);
/// Two blocks of 200 that pass through each other in a corridor 10 m wide.
CrowdSetup counterflow(Random random);

struct CrowdResult {
    double arrived = 0;   ///< The fraction that arrived.
    double timeRatio = 0; ///< Their time, over that of a straight walk at top speed.
    float deepestOverlap = 0;
};

/// Plays until all have arrived, or the time is up.
CrowdResult walk(const CrowdSetup& setup, double seconds);

} // namespace populace::test
