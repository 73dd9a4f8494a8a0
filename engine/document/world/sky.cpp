#include "world/sky.h"

#include "core/language.h"
#include "schema/describe.h"

namespace populace {

const Schema& Sky::schema() {
    // clang-format off
    static const Schema rows = {
        row<&Sky::sunHeading>({.key = "sun_heading", .label = say("Sun's heading"), .unit = "°",
            .limits = {-3600, 3600},
            .help = say("Where the sun is: 0 is toward +Z, and 90 toward +X.")}),
        row<&Sky::sunHeight>({.key = "sun_height", .label = say("Sun's height"), .unit = "°",
            .limits = {5, 89}, .help = say("Above the horizon.")}),
        row<&Sky::sunlight>({.key = "sunlight", .label = say("Sunlight"),
            .help = say("How white looks in the sun.")}),
        row<&Sky::shade>({.key = "shade", .label = say("Shade"),
            .help = say("How white looks out of it.")}),
        row<&Sky::zenith>({.key = "zenith", .label = say("Zenith"),
            .help = say("The sky's colour overhead.")}),
        row<&Sky::haze>({.key = "haze", .label = say("Haze"),
            .help = say("The colour of the horizon, which far things fade into.")}),
        row<&Sky::visibility>({.key = "visibility", .label = say("Visibility"), .unit = "m",
            .limits = {5, 100000}, .help = say("This far off, things are half lost in the haze.")}),
        row<&Sky::clouds>({.key = "clouds", .label = say("Clouds"), .limits = {0, 1},
            .help = say("From none to many.")}),
        row<&Sky::country>({.key = "country", .label = say("Country"),
            .help = say("The colour of the land and the hills beyond the ground.")}),
        row<&Sky::outline>({.key = "outline", .label = say("Outlines"),
            .help = say("The colour of the line round every silhouette.")}),
    };
    // clang-format on
    return rows;
}

} // namespace populace
