#pragma once

#include "core/maths.h"

#include <string>
#include <vector>

namespace populace::bench {

struct ChartSeries {
    std::string name;
    std::string colour;
    std::vector<Vec2> points;
    bool marked = true; ///< Otherwise it is a dashed curve with no dots.
};

/// Its axes start at zero.
struct Chart {
    std::string xLabel;
    std::string yLabel;
    Vec2 step{1}; ///< Between two lines of the grid.
    std::vector<ChartSeries> series;
};

std::string svgOf(const Chart& chart);

} // namespace populace::bench
