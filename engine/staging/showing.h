#pragma once

#include "bodies/motion/stride.h"
#include "tick/frame.h"

#include <span>

namespace populace {

/// Who to draw, and when.
struct DisplayState {
    const Roster& roster;
    std::span<const Figure> figures;
    double seconds = 0; ///< On the world's clock.
    GroundHeight floor = [](Vec2) { return 0.F; };
    Inhabitant selected = nobody;
    Inhabitant hidden = nobody;                      ///< Whose eyes the camera is.
    float range = std::numeric_limits<float>::max(); ///< Nobody further from the camera is shown.
    std::span<const AgentActivity> activities;
    std::span<const PropPose> props;    ///< With none, each is where its author put it.
    const Dynamics* dynamics = nullptr; ///< The same.
    Blocks blocks;

    /// Null for most.
    const AgentActivity* conductOf(Inhabitant one) const {
        const auto found = std::ranges::lower_bound(activities, one, {}, &AgentActivity::agent);
        return found != activities.end() && found->agent == one ? &*found : nullptr;
    }

    Vec3 eyesOf(Inhabitant one) const {
        return figures[one].position + Vec3(0, 0.87F * roster[one].body.stature(), 0);
    }
};

} // namespace populace
