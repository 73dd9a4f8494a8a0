#include "formats/vrml/execution/timer.h"

#include <cmath>
#include <limits>

namespace populace::vrml {
namespace {

/// Times this near are the same, whatever rounding has done to them.
constexpr double timeEpsilon = 1e-6;

} // namespace

std::vector<Event> Timer::tick(double now) {
    const double start = field("startTime");
    std::vector<Event> events;
    if (!active_) {
        // A run that fell wholly between two ticks still has its effect.
        const bool due = now < end() - timeEpsilon || (start > lastTick_ && finished_ != start);
        active_ = field("enabled") != 0 && start <= now + timeEpsilon && due;
        if (active_) {
            began_ = now;
            cycles_ = -1;
            events.push_back(event("isActive", BaseType::Bool, 1));
        }
    } else if (now == lastTick_) {
        return {};
    }
    lastTick_ = now;
    if (!active_) {
        return {};
    }
    const double stop = end();
    const bool ends = now >= stop - timeEpsilon;
    const double cycles = std::floor((now - start + timeEpsilon) / cycle());
    if (!ends && cycles > cycles_) {
        cycles_ = cycles;
        events.push_back(event("cycleTime", BaseType::Time, now));
    }
    std::ranges::move(progress(std::min(now, stop), now), std::back_inserter(events));
    if (ends) {
        active_ = false;
        finished_ = start;
        events.push_back(event("isActive", BaseType::Bool, 0));
    }
    return events;
}

bool Timer::accepts(const Field& target, const Value& value) const {
    return !active_ || (target.name != "startTime" && target.name != "cycleInterval" &&
                        (target.name != "stopTime" || value.number() > field("startTime")));
}

std::vector<Event> Timer::stopIfRequested(double now) {
    const double stop = field("stopTime");
    if (!active_ || (field("enabled") != 0 && (stop <= field("startTime") || stop > now))) {
        return {};
    }
    active_ = false;
    return {event("isActive", BaseType::Bool, 0)};
}

bool Timer::isBusy(double now, double within) const {
    const double start = field("startTime");
    return active_ || (field("enabled") != 0 && start > now && start <= now + within);
}

bool Timer::isEndless() const {
    return active_ && std::isinf(end());
}

double Timer::end() const {
    constexpr double never = std::numeric_limits<double>::infinity();
    const double start = field("startTime");
    const double stop = field("stopTime");
    // One that has stopped looping finishes the cycle that it is in.
    const double cycles = active_ ? std::max(cycles_, 0.) + 1 : 1;
    return std::min(stop > start ? stop : never,
                    field("loop") != 0 ? never : start + cycles * cycle());
}

Event Timer::event(std::string_view name, BaseType sort, double number) const {
    return {*scene_->port(node_, name), makeScalar(sort, number)};
}

std::vector<Event> Timer::progress(double time, double now) const {
    const double elapsed = time - field("startTime");
    // At the end of a cycle the fraction is 1, not 0.
    const double whole = std::max(std::ceil((elapsed - timeEpsilon) / cycle()) - 1, 0.);
    const double fraction = std::clamp(elapsed / cycle() - whole, 0., 1.);
    return {event("fraction_changed", BaseType::Float, fraction),
            event("time", BaseType::Time, now)};
}

} // namespace populace::vrml
