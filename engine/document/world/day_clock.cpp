#include "world/day_clock.h"

#include "core/language.h"
#include "core/maths.h"
#include "schema/describe.h"

#include <fmt/core.h>

namespace populace {
namespace {

constexpr float hoursInDay = 24;
constexpr float sunrise = 6;

/// The hours from one time forward to the next.
float hoursAfter(float earlier, float later) {
    return std::fmod(later - earlier + hoursInDay, hoursInDay);
}

} // namespace

// clang-format off
const Schema& DayClock::schema() {
    static const Schema rows = {
        row<&DayClock::start>({.key = "start", .label = say("Start time"), .unit = "h",
            .limits = {0, 24},
            .help = say("The hour at which a run begins: 8.5 is half past eight. With it the sun "
                        "moves. Without it a run begins at noon, and the sun stands still.")}),
        row<&DayClock::dayLength>({.key = "day_length", .label = say("Day length"), .unit = "s",
            .limits = {10, 1e7}, .help = say("How long the clock takes for 24 hours.")}),
    };
    return rows;
}

const Schema& SchedulePoint::schema() {
    static const Schema rows = {
        row<&SchedulePoint::hour>({.key = "hour", .label = say("Hour"), .unit = "h",
            .limits = {0, 24}, .help = say("The time of day."), .required = true}),
        row<&SchedulePoint::factor>({.key = "factor", .label = say("Factor"), .limits = {0, 100},
            .help = say("Multiplies the rate or the density at that time."), .required = true}),
    };
    return rows;
}
// clang-format on

float DayClock::hourAt(double seconds) const {
    const double hours = start.value_or(12) + seconds * hoursInDay / dayLength;
    return static_cast<float>(hours - hoursInDay * std::floor(hours / hoursInDay));
}

float factorAt(const std::vector<SchedulePoint>& schedule, float hour) {
    if (schedule.empty()) {
        return 1;
    }
    const auto since = [&](const SchedulePoint& point) { return hoursAfter(point.hour, hour); };
    const SchedulePoint& before = *std::ranges::min_element(schedule, {}, since);
    const SchedulePoint& after = *std::ranges::max_element(schedule, {}, since);
    return glm::mix(before.factor, after.factor,
                    since(before) / (since(before) + hoursInDay - since(after)));
}

bool isBetweenHours(float hour, float from, float until) {
    return hoursAfter(from, until) == 0 || hoursAfter(from, hour) < hoursAfter(from, until);
}

std::string clockText(float hour) {
    const auto minutes = static_cast<int>(hour * 60);
    return fmt::format("{:02}:{:02}", minutes / 60, minutes % 60);
}

Sky skyAt(const Sky& noon, const DayClock& clock, double seconds) {
    if (!clock.start) {
        return noon;
    }
    // Whole minutes, so that what is cached for a sky lasts a while.
    const float hour = std::floor(clock.hourAt(seconds) * 60) / 60;
    const float height = sine((hour - sunrise) * (2 * pi / hoursInDay));
    const float evening = 1 - glm::smoothstep(0.F, 0.45F, height);
    const float night = 1 - glm::smoothstep(-0.22F, 0.04F, height);
    // After sunset the light is the moon's. It is dark at the changeover, which hides the jump.
    const float changeover = 1 - glm::smoothstep(0.F, 0.1F, std::abs(height));
    const auto lit = [&](Colour colour, std::uint32_t atDusk, std::uint32_t atNight) {
        return multiplied(colour,
                          mix(mix(rgb(0xffffff), rgb(atDusk), evening), rgb(atNight), night));
    };

    Sky sky = noon;
    sky.sunHeading = noon.sunHeading - (hour - (height < 0 ? 0 : 12)) * (360 / hoursInDay);
    sky.sunHeight = std::max(noon.sunHeight * std::abs(height), 5.F);
    sky.shade = lit(noon.shade, 0xd8c0d0, 0x40486c);
    sky.sunlight = mix(lit(noon.sunlight, 0xffbc84, 0x58648c), sky.shade, changeover);
    sky.zenith = lit(noon.zenith, 0xb0a0c0, 0x181c38);
    sky.haze = lit(noon.haze, 0xffb890, 0x283050);
    return sky;
}

} // namespace populace
