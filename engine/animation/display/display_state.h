#pragma once

#include "bodies/motion/step_planner.h"
#include "tick/frame.h"

#include <span>

namespace populace {

/// What a view should display at one moment: the figures, props and time.
struct DisplayState {
    const Roster& roster;
    std::span<const Figure> figures;
    double seconds = 0; ///< On the world's clock.
    /// The height of the floor that is nearest to a point.
    std::function<float(const Vec3&)> floor = [](const Vec3&) { return 0.F; };
    Inhabitant selected = nobody;
    Inhabitant hidden = nobody; ///< The inhabitant that the camera is inside of.
    float range = std::numeric_limits<float>::max(); ///< Nobody further from the camera is shown.
    std::span<const AgentActivity> activities;
    std::span<const PropPose> props;    ///< If empty, each prop is where its author put it.
    const Dynamics* dynamics = nullptr; ///< If null, likewise.
    Blocks blocks;

    /// What an inhabitant's mind is making it do; null for most inhabitants.
    const AgentActivity* activityOf(Inhabitant one) const {
        const auto found = std::ranges::lower_bound(activities, one, {}, &AgentActivity::agent);
        return found != activities.end() && found->agent == one ? &*found : nullptr;
    }

    bool isAirborne(Inhabitant one) const {
        return roster[one].body.travel != Locomotion::Walk && !figures[one].landed;
    }

    /// Such a bird is on no floor, so a cutaway does not hide it.
    bool isFlying(Inhabitant one) const {
        return roster[one].body.travel == Locomotion::Fly && !figures[one].landed;
    }

    Vec3 eyesOf(Inhabitant one) const {
        return figures[one].position + Vec3(0, 0.87F * roster[one].body.stature(), 0);
    }
};

} // namespace populace
