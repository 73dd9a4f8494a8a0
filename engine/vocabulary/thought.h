#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace populace {

/// What one mind is doing for one agent. Indices count in the mind's own lists; -1 is none.
struct Thought {
    std::string mind;
    std::string text;                ///< Its part of Why.
    std::vector<std::string> active; ///< The names of the states or the action that it is in.
    std::vector<float> degrees;      ///< Of each state; for a planner, of each fact.
    std::vector<float> inputs;       ///< Of each curve or sense.
    std::vector<std::string> plan;   ///< The actions still to do.
    int part = -1;                   ///< The state or action that `step` belongs to.
    int step = -1;
    int transition = -1; ///< The last one taken.
};

/// What an agent sensed while it was possessed, and how it was steered.
struct Demonstration {
    std::string agent;
    std::string mind;
    std::int32_t began = 0; ///< Ticks.
    std::int32_t ended = 0;
    /// Rows of each of the mind's senses, and then the speeds ahead and to the left as shares of
    /// the top speed.
    std::vector<float> examples;
};

} // namespace populace
