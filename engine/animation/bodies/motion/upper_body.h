#pragma once

#include "anim/humanoid.h"
#include "bodies/archetype.h"

// Procedural animation of a humanoid's trunk and arms.

namespace populace {

/// Idling, walking, running and turning, blended by speed.
void posePerson(Poser& poser, const MotionState& motion);

/// The spine and neck share the twist between them.
void setTrunk(Poser& poser, const Quat& hips, const Quat& chest, const Quat& head);

/// `offset` is from the shoulder, in arm's lengths and the chest's axes, with X away from the body.
void placeHand(Poser& poser, const Limb& arm, const Vec3& offset);

} // namespace populace
