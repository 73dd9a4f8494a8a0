#pragma once

#include "core/colour.h"
#include "schema/property.h"

namespace populace {

/// The light and the colours that a world is drawn in.
struct Sky {
    float sunHeading = 140;
    float sunHeight = 48;
    Colour sunlight = rgb(0xfffaf0);
    Colour shade = rgb(0xb4b0cc);
    Colour zenith = rgb(0x5a9fe0);
    Colour haze = rgb(0xf4ecd8);
    float visibility = 300;
    float clouds = 0.5F;
    Colour country = rgb(0xa3bd6a);
    Colour outline = rgb(0x3a2620);
    float exposure = 0;

    static const Schema& schema();
};

} // namespace populace
