#include "world/sky.h"

#include "schema/describe.h"

namespace populace {

const Schema& Sky::schema() {
    // clang-format off
    static const Schema rows = {
        row<&Sky::sunHeading>({.key = "sun_heading", .label = "Sun's heading", .unit = "°",
            .limits = {-3600, 3600}, .help = "Where the sun is: 0 is toward +Z, and 90 toward +X."}),
        row<&Sky::sunHeight>({.key = "sun_height", .label = "Sun's height", .unit = "°",
            .limits = {5, 89}, .help = "Above the horizon."}),
        row<&Sky::sunlight>({.key = "sunlight", .label = "Sunlight",
            .help = "How white looks in the sun."}),
        row<&Sky::shade>({.key = "shade", .label = "Shade", .help = "How white looks out of it."}),
        row<&Sky::zenith>({.key = "zenith", .label = "Zenith", .help = "The sky's colour overhead."}),
        row<&Sky::haze>({.key = "haze", .label = "Haze",
            .help = "The colour of the horizon, which far things fade into."}),
        row<&Sky::visibility>({.key = "visibility", .label = "Visibility", .unit = "m",
            .limits = {5, 100000}, .help = "This far off, things are half lost in the haze."}),
        row<&Sky::clouds>({.key = "clouds", .label = "Clouds", .limits = {0, 1},
            .help = "From none to many."}),
        row<&Sky::country>({.key = "country", .label = "Country",
            .help = "The colour of the land and the hills beyond the ground."}),
        row<&Sky::outline>({.key = "outline", .label = "Outlines",
            .help = "The colour of the line round every silhouette."}),
    };
    // clang-format on
    return rows;
}

} // namespace populace
