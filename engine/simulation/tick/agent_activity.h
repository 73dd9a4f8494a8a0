#pragma once

#include "tick/command.h"

// What minds and activities add to a frame.

namespace populace {

/// The activity of one agent that is seated, speaks, plays a clip or uses its hand.
struct AgentActivity {
    Inhabitant agent = nobody;
    std::string says;
    std::string clip;
    // In its own axes: X to the left, and Z ahead.
    std::optional<Vec3> seat;
    std::optional<Vec3> hand;
    Vec2 lean{0};          ///< Against outside forces, in radians along the ground.
    bool everyday = false; ///< Its clip is no show, so it has no music and draws no applause.
};

/// Where a door or an item is. While it has a holder, that is in the holder's axes.
struct PropPose {
    std::string id;
    Vec3 position{0};
    float heading = 0;
    Inhabitant holder = nobody;
};

} // namespace populace
