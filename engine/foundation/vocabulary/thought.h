#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace populace {

/// The debug state of one mind for one agent. Indices refer to the mind's own lists, and -1 is
/// none.
struct Thought {
    std::string mind;
    std::string text;                ///< The text that Why shows for it.
    std::vector<std::string> active; ///< The names of the states or the action that it is in.
    std::vector<float> degrees;      ///< The activation of each state, or a planner's facts.
    std::vector<float> inputs;       ///< The value of each curve or sense.
    std::vector<std::string> plan;   ///< The actions still to do.
    int part = -1;                   ///< The state or action that `step` belongs to.
    int step = -1;
    int transition = -1; ///< The last one taken.
};

/// Training data: what an agent sensed while it was possessed, and how it was steered.
struct Demonstration {
    std::string agent;
    std::string mind;
    std::int32_t began = 0; ///< Ticks.
    std::int32_t ended = 0;
    /// One row for each sample: the mind's senses, then the forward and leftward speeds as
    /// fractions of the top speed.
    std::vector<float> examples;
};

} // namespace populace
