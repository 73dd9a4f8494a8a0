#include "pedestrian_chart.h"

#include <fmt/core.h>

namespace populace::bench {

std::string svgOf(const Chart& chart) {
    const Vec2 origin(60, 310);
    const Vec2 extent(480, -270);
    Vec2 steps(1);
    for (const ChartSeries& series : chart.series) {
        for (const Vec2 point : series.points) {
            steps = glm::max(steps, glm::ceil(point / chart.step));
        }
    }
    const auto pixelOf = [&](Vec2 point) { return origin + extent * point / chart.step / steps; };
    std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" width="560" height="360" )"
                      R"(font-family="sans-serif" font-size="13">)"
                      "\n"
                      R"(<rect width="560" height="360" fill="white"/>)"
                      "\n";
    const auto add = [&](const std::string& element) { svg += element + '\n'; };
    const auto text = [&](Vec2 at, const char* anchor, const std::string& words) {
        add(fmt::format(R"(<text x="{:.0f}" y="{:.0f}" text-anchor="{}">{}</text>)", at.x, at.y,
                        anchor, words));
    };
    const auto path = [&](const std::vector<Vec2>& pixels, const std::string& style) {
        std::string points;
        for (const Vec2 pixel : pixels) {
            points += fmt::format("{:.1f},{:.1f} ", pixel.x, pixel.y);
        }
        add(fmt::format(R"(<polyline points="{}" fill="none" {}/>)", points, style));
    };
    for (const int axis : {0, 1}) {
        for (int i = 0; i <= static_cast<int>(steps[axis]); ++i) {
            Vec2 from(0);
            Vec2 to = steps * chart.step;
            from[axis] = to[axis] = static_cast<float>(i) * chart.step[axis];
            path({pixelOf(from), pixelOf(to)}, i == 0 ? R"(stroke="#444")" : R"(stroke="#ddd")");
            text(pixelOf(from) + (axis == 0 ? Vec2(0, 18) : Vec2(-8, 4)),
                 axis == 0 ? "middle" : "end", fmt::format("{:g}", from[axis]));
        }
    }
    text(origin + Vec2(extent.x / 2, 40), "middle", chart.xLabel);
    text({10, 22}, "start", chart.yLabel);
    for (Vec2 key(190, 18); const ChartSeries& series : chart.series) {
        const std::string style = fmt::format(R"(stroke="{}" stroke-width="2"{})", series.colour,
                                              series.marked ? "" : R"( stroke-dasharray="5 4")");
        std::vector<Vec2> pixels;
        for (const Vec2 point : series.points) {
            const Vec2 pixel = pixels.emplace_back(pixelOf(point));
            if (series.marked) {
                add(fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="4" fill="{}"/>)", pixel.x,
                                pixel.y, series.colour));
            }
        }
        path(pixels, style);
        path({key, key + Vec2(24, 0)}, style);
        text(key + Vec2(30, 4), "start", series.name);
        key.x += 120;
    }
    return svg + "</svg>\n";
}

} // namespace populace::bench
