#include "apps/cli/dxf_groups.h"

namespace populace::cli {
namespace {

struct MultilineVertex {
    PlanPoint point{0};
    PlanPoint mitre{0};
    /// For each element: its distance along the mitre, and then the distances along the next piece
    /// at which it starts, stops, starts again, and so on.
    std::vector<std::vector<double>> elements;

    PlanPoint pointOf(std::size_t element) const { return point + mitre * elements[element][0]; }
};

std::vector<MultilineVertex> multilineVertices(const DxfGroups& multiline) {
    std::vector<MultilineVertex> vertices;
    for (const auto& [code, number] : multiline.numbers) {
        if (code == 11) {
            vertices.push_back({{number, 0}});
        } else if (vertices.empty()) {
            continue;
        }
        MultilineVertex& vertex = vertices.back();
        if (code == 21) {
            vertex.point.y = number;
        } else if (code == 13 || code == 23) {
            vertex.mitre[code == 13 ? 0 : 1] = number;
        } else if (code == 74) {
            vertex.elements.emplace_back();
        } else if (code == 41 && !vertex.elements.empty()) {
            vertex.elements.back().push_back(number);
        }
    }
    std::erase_if(vertices, [&, count = vertices.empty() ? 0 : vertices.front().elements.size()](
                                const MultilineVertex& vertex) {
        return count == 0 || vertex.elements.size() != count ||
               std::ranges::any_of(vertex.elements, &std::vector<double>::empty);
    });
    return vertices;
}

void addDashes(PlanLines& lines, PlanPoint from, PlanPoint to, std::span<const double> distances) {
    const auto at = [&](std::size_t index) {
        const double share = index < distances.size() ? distances[index] / glm::distance(from, to)
                                                      : static_cast<double>(index % 2);
        return glm::mix(from, to, std::min(share, 1.0));
    };
    for (std::size_t i = 0; from != to && (i == 0 || i < distances.size()); i += 2) {
        lines.push_back({at(i), at(i + 1)});
    }
}

} // namespace

double DxfGroups::number(int code, double absent) const {
    const auto found = std::ranges::find(numbers, code, &std::pair<int, double>::first);
    return found != numbers.end() ? found->second : absent;
}

PlanLines multilineLines(const DxfGroups& multiline) {
    const std::vector<MultilineVertex> vertices = multilineVertices(multiline);
    if (vertices.size() < 2) {
        return {};
    }
    const bool closed = std::fmod(multiline.number(71), 4) >= 2;
    const auto& elements = vertices.front().elements;
    const auto [lowest, highest] = std::ranges::minmax_element(elements);
    const auto right = static_cast<std::size_t>(lowest - elements.begin());
    const auto left = static_cast<std::size_t>(highest - elements.begin());
    PlanLines lines;
    for (std::size_t i = 0; i + (closed ? 0 : 1) < vertices.size(); ++i) {
        for (const std::size_t element : {right, left}) {
            addDashes(lines, vertices[i].pointOf(element),
                      vertices[(i + 1) % vertices.size()].pointOf(element),
                      std::span(vertices[i].elements[element]).subspan(1));
        }
    }
    if (!closed) {
        lines.push_back({vertices.front().pointOf(right), vertices.front().pointOf(left)});
        lines.push_back({vertices.back().pointOf(right), vertices.back().pointOf(left)});
    }
    return lines;
}

Spline splineOf(const DxfGroups& entity) {
    const auto all = [&](int wanted) {
        std::vector<double> found;
        for (const auto& [code, number] : entity.numbers) {
            if (code == wanted) {
                found.push_back(number);
            }
        }
        return found;
    };
    const auto points = [&](int code) {
        const std::vector<double> xs = all(code);
        const std::vector<double> ys = all(code + 10);
        std::vector<PlanPoint> found;
        for (std::size_t i = 0; i < std::min(xs.size(), ys.size()); ++i) {
            found.emplace_back(xs[i], ys[i]);
        }
        return found;
    };
    Spline spline{.degree = static_cast<std::size_t>(std::clamp(entity.number(71), 1.0, 1e3)),
                  .knots = all(40),
                  .fitPoints = points(11),
                  .closed = std::fmod(entity.number(70), 2) == 1};
    const std::vector<double> weights = all(41);
    for (const PlanPoint& point : points(10)) {
        const std::size_t index = spline.controlPoints.size();
        spline.controlPoints.emplace_back(point, index < weights.size() ? weights[index] : 1);
    }
    return spline;
}

std::vector<PolylineVertex> lightweightVertices(const DxfGroups& polyline) {
    const double constantWidth = polyline.number(43);
    std::vector<PolylineVertex> vertices;
    for (const auto& [code, number] : polyline.numbers) {
        if (code == 10) {
            vertices.push_back({.point = {number, 0}, .width = constantWidth});
        } else if (vertices.empty()) {
            continue;
        }
        PolylineVertex& vertex = vertices.back();
        if (code == 20) {
            vertex.point.y = number;
        } else if (code == 42) {
            vertex.bulge = number;
        } else if (code == 40 || code == 41) {
            vertex.width = std::max(vertex.width, number);
        }
    }
    return vertices;
}

} // namespace populace::cli
