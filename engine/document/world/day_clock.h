#pragma once

#include "world/sky.h"

namespace populace {

/// The time of day in a world. Each member is documented by its schema row's help.
struct DayClock {
    std::optional<float> start;
    float dayLength = 86400;

    /// From 0 up to 24, so many seconds into a run.
    float hourAt(double seconds) const;
    static const Schema& schema();
};

/// One point of a schedule.
struct SchedulePoint {
    float hour = 12;
    float factor = 1;

    static const Schema& schema();
};

/// The factor at an hour, interpolated between the points round it. It is 1 with no points.
float factorAt(const std::vector<SchedulePoint>& schedule, float hour);

/// Whether an hour is in a span, which may run past midnight. Equal ends mean all day.
bool isBetweenHours(float hour, float from, float until);

/// Such as "08:30".
std::string clockText(float hour);

/// The sky so many seconds into a run. The authored sky is that of noon, and stays as it is unless
/// the clock has a start.
Sky skyAt(const Sky& noon, const DayClock& clock, double seconds);

} // namespace populace
