#include "session/interpolation_buffer.h"

namespace populace {
namespace {

/// The delay in frames, so that one may be lost.
constexpr double delayFrames = 2;
constexpr double maxExtrapolation = 0.25;
/// With a larger error, in seconds, the clock jumps.
constexpr double maxClockError = 1;
constexpr double catchUpSeconds = 0.5;

} // namespace

Figure interpolateFigure(const Figure& before, Figure after, float fraction) {
    if (before.mode != Mode::Absent && before.arrival == after.arrival) {
        after.position = glm::mix(before.position, after.position, fraction);
        after.heading = before.heading + wrapped(after.heading - before.heading) * fraction;
        after.gaze = glm::mix(before.gaze, after.gaze, fraction);
        if (before.spine.isSet && after.spine.isSet) {
            after.pitch = glm::mix(before.pitch, after.pitch, fraction);
            for (std::size_t segment = 0; std::int8_t& yaw : after.spine.yaws) {
                yaw =
                    SpinePose::quantized(glm::mix(SpinePose::angleOf(before.spine.yaws[segment++]),
                                                  SpinePose::angleOf(yaw), fraction));
            }
        }
    }
    return after;
}

void InterpolationBuffer::add(std::shared_ptr<const Frame> frame) {
    if (!frames_.empty() && frame->tick > frames_.back()->tick) {
        spacing_ =
            glm::mix(spacing_, std::min(secondsAt(frame->tick - frames_.back()->tick), 0.2), 0.1);
    }
    std::erase_if(frames_, [&](const auto& older) { return older->tick >= frame->tick; });
    frames_.push_back(std::move(frame));
    advance(0);
}

void InterpolationBuffer::advance(double seconds) {
    if (frames_.empty()) {
        return;
    }
    const double newest = secondsAt(frames_.back()->tick);
    const double clockError = newest - delayFrames * spacing_ - (seconds_ += seconds);
    seconds_ += std::abs(clockError) > maxClockError
                    ? clockError
                    : std::max(clockError * std::min(seconds / catchUpSeconds, 1.0), -seconds / 2);
    seconds_ = std::clamp(seconds_, 0.0, newest + maxExtrapolation);
    while (frames_.size() > 1 && secondsAt(frames_[1]->tick) <= seconds_) {
        frames_.pop_front();
    }
}

const Frame& InterpolationBuffer::frame() const {
    return *frames_[frames_.size() > 1 && secondsAt(frames_[0]->tick) < seconds_ ? 1 : 0];
}

std::vector<Figure> InterpolationBuffer::figures() const {
    const Frame& before = *frames_.front();
    const Frame& after = frame();
    const auto past = static_cast<float>(seconds_ - secondsAt(before.tick));
    std::vector<Figure> figures = after.figures;
    for (std::size_t one = 0; one < std::min(figures.size(), before.figures.size()); ++one) {
        if (&after == &before) {
            figures[one].position += figures[one].velocity * std::max(past, 0.F);
        } else {
            figures[one] =
                interpolateFigure(before.figures[one], figures[one],
                                  past / static_cast<float>(secondsAt(after.tick - before.tick)));
        }
    }
    figures.resize(frames_.back()->figures.size(), {.mode = Mode::Absent});
    return figures;
}

} // namespace populace
