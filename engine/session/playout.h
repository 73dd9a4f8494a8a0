#pragma once

#include "tick/frame.h"

#include <deque>

namespace populace {

/// Shows frames a little late, so that figures move evenly between them however they arrive.
class InterpolationBuffer {
public:
    /// One with the newest's tick takes its place.
    void add(std::shared_ptr<const Frame> frame);
    /// Lets so many seconds pass.
    void advance(double seconds);

    bool empty() const { return frames_.empty(); }
    /// The time that is shown, on the world's clock.
    double seconds() const { return seconds_; }
    /// The first that is not before that time, or else the newest.
    const Frame& frame() const;
    /// As many as the newest has. When frames stop coming, they move on for a moment and then
    /// stand.
    std::vector<Figure> figures() const;

private:
    std::deque<std::shared_ptr<const Frame>> frames_;
    double seconds_ = 0;
    double spacing_ = tickSeconds; ///< Between frames, of late.
};

/// Part of the way from an earlier figure to a later one. All but its motion is the later one's.
Figure interpolateFigure(const Figure& before, Figure after, float fraction);

} // namespace populace
