#pragma once

#include "session/messages.h"
#include "spatial/scenery.h"

#include <deque>

namespace populace {

/// Where a client's own body will be once the host has felt the steers that are on their way.
/// When the host says otherwise, the difference is eased away and never jumped.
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
    Vec3 error_{0}; ///< From where it is foreseen to where it is shown.
};

} // namespace populace
