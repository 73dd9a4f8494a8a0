#pragma once

#include "session/messages.h"
#include "spatial/scenery.h"

#include <deque>

namespace populace {

/// Client prediction: where a client's own body will be once the host has applied the inputs in
/// flight. When the host disagrees, reconciliation smooths the error away instead of snapping.
class ClientPrediction {
public:
    void addInput(const TimedSteer& steer);

    struct Surroundings {
        const Scenery& scenery;
        std::span<const BodyCylinder> bodies; ///< Those nearby.
    };

    /// `now` is on the steers' clock, and never goes back.
    Figure figureAt(double now, const OwnFigure& own, const Surroundings& surroundings);

private:
    Vec3 predictPosition(double now, const OwnFigure& own, const Surroundings& surroundings) const;

    std::deque<TimedSteer> steers_;
    std::optional<OwnFigure> last_;
    double lastTime_ = 0;
    Vec3 error_{0}; ///< From the predicted position to the one shown.
};

} // namespace populace
