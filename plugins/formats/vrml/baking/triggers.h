#pragma once

#include "asset/asset.h"
#include "formats/vrml/execution/runtime.h"

namespace populace::vrml {

/// The events that start one gesture.
struct Trigger {
    std::vector<Event> events; ///< Empty if the file lists the gesture but has no event for it.
    bool declared = false;     ///< The file lists it, so it is kept even if it does nothing.
    bool mayHold = true;       ///< Otherwise it is over when its motion is, in whatever pose.
};

struct GestureTriggers {
    GestureTable table;            ///< With no clips yet.
    std::vector<Trigger> triggers; ///< One for each gesture.
};

/// Finds a BOMU, Shout3D or blaxxun avatar's gestures, or failing those a file's TouchSensors.
/// Their events are for sending at time `now`.
GestureTriggers findTriggers(const Scene& scene, double now, Report& report);

} // namespace populace::vrml
