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
        row<&Sky::sunHeight>({.key = "sun_height", .label = say("Sun's elevation"), .unit = "°",
            .limits = {5, 89}, .help = say("The sun's angle above the horizon.")}),
        row<&Sky::sunlight>({.key = "sunlight", .label = say("Sunlight"),
            .help = say("The colour of a white surface in sunlight.")}),
        row<&Sky::shade>({.key = "shade", .label = say("Shade"),
            .help = say("The colour of a white surface in shadow.")}),
        row<&Sky::zenith>({.key = "zenith", .label = say("Zenith"),
            .help = say("The sky's colour overhead.")}),
        row<&Sky::haze>({.key = "haze", .label = say("Haze"),
            .help = say("The colour of the horizon, which distant objects fade into.")}),
        row<&Sky::visibility>({.key = "visibility", .label = say("Visibility"), .unit = "m",
            .limits = {5, 100000},
            .help = say("The distance at which objects are half faded into the haze.")}),
        row<&Sky::clouds>({.key = "clouds", .label = say("Clouds"), .limits = {0, 1},
            .help = say("Cloud cover, from none to heavy.")}),
        row<&Sky::country>({.key = "country", .label = say("Landscape"),
            .help = say("The colour of the land and the hills beyond the ground.")}),
        row<&Sky::outline>({.key = "outline", .label = say("Outlines"),
            .help = say("The colour of the line round every silhouette, in the cartoon look.")}),
        row<&Sky::exposure>({.key = "exposure", .label = say("Exposure"), .limits = {-8, 8},
            .help = say("In the realistic look, each step of 1 doubles the brightness.")}),
    };
    // clang-format on
    return rows;
}

} // namespace populace
