#pragma once

#include "tick/frame.h"

#include <deque>

namespace populace {

/// The interpolation buffer: shows frames slightly late, so that figures move smoothly between them
/// despite network jitter.
class InterpolationBuffer {
public:
    /// A frame with the same tick as the newest replaces it.
    void add(std::shared_ptr<const Frame> frame);
    /// Advances the playback clock.
    void advance(double seconds);

    bool empty() const { return frames_.empty(); }
    /// The time that is shown, on the world's clock.
    double seconds() const { return seconds_; }
    /// The first frame that is not before that time, or else the newest.
    const Frame& frame() const;
    /// The interpolated figures, as many as the newest frame has. When frames stop coming, they are
    /// extrapolated briefly and then stand.
    std::vector<Figure> figures() const;

private:
    std::deque<std::shared_ptr<const Frame>> frames_;
    double seconds_ = 0;
    double spacing_ = tickSeconds; ///< The recent mean time between frames.
};

/// Interpolates the motion of two figures. Everything else comes from the later one.
Figure interpolateFigure(const Figure& before, Figure after, float fraction);

} // namespace populace
