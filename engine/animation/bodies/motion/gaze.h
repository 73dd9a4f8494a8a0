#pragma once

#include "anim/easing.h"
#include "bodies/archetype.h"

namespace populace {

/// Where the eyes and the head point, each as a heading and an elevation from the body's front.
/// The eyes get there first, and the head eases after.
class Gaze {
public:
    explicit Gaze(float maxNeckAngle) : maxNeckAngle_(maxNeckAngle) {}

    void reset(Vec2 wanted, float droop);
    /// `droop` lowers the head, but not the eyes.
    void advance(Vec2 wanted, float droop, float seconds);

    Vec2 head() const { return head_.value; }
    /// Relative to the head's front.
    Vec2 eyes() const { return eyes_ - head_.value; }

private:
    Vec2 headFor(Vec2 wanted, float droop) const;

    float maxNeckAngle_;
    Vec2 eyes_{0};
    Spring<Vec2> head_;
};

/// Turns a posed head, and its neck a little with it. As `gyroscope` goes to 1, the head keeps only
/// the heading that the pose gave it, and is otherwise upright but for the gaze's elevation.
void aimHead(Poser& poser, std::size_t head, Vec2 gaze, float gyroscope);

} // namespace populace
