#include "apps/cli/plan_curves.h"

namespace populace::cli {
namespace {

constexpr double maxTurn = 15 * perDegree;
constexpr int samplesPerSpan = 24;

PlanPoint leftOfLine(const PlanLine& line) {
    return glm::normalize(PlanPoint(line[0].y - line[1].y, line[1].x - line[0].x));
}

PlanLines bulgedLines(PlanPoint from, PlanPoint to, double bulge) {
    if (std::abs(bulge) < 1e-4) {
        return {{from, to}};
    }
    const PlanPoint left(from.y - to.y, to.x - from.x);
    const PlanPoint centre = (from + to) / 2.0 + left * (1 - bulge * bulge) / (4 * bulge);
    const PlanPoint arm = from - centre;
    return arcLines(centre, arm, {-arm.y, arm.x}, 0, 4 * std::atan(bulge));
}

/// From where two pieces meet to where their left edges do, for a width of 2.
PlanPoint mitreOf(const PlanLine& piece, const PlanLine& neighbour) {
    const double cosine = glm::dot(leftOfLine(piece), leftOfLine(neighbour));
    return cosine > -0.8 ? (leftOfLine(piece) + leftOfLine(neighbour)) / (1 + cosine)
                         : leftOfLine(piece);
}

/// De Boor's algorithm, at a parameter between `knots[span]` and the next knot.
PlanPoint nurbsPoint(const Spline& spline, std::size_t span, double parameter) {
    const std::size_t degree = spline.degree;
    std::vector<glm::dvec3> points;
    for (const glm::dvec3& point :
         std::span(spline.controlPoints).subspan(span - degree, degree + 1)) {
        points.emplace_back(PlanPoint(point) * point.z, point.z);
    }
    for (std::size_t level = 1; level <= degree; ++level) {
        for (std::size_t i = degree; i >= level; --i) {
            const double low = spline.knots[span - degree + i];
            const double high = spline.knots[span + 1 + i - level];
            points[i] = glm::mix(points[i - 1], points[i], (parameter - low) / (high - low));
        }
    }
    return PlanPoint(points.back()) / points.back().z;
}

std::vector<PlanPoint> sampleNurbs(const Spline& spline) {
    std::vector<PlanPoint> samples;
    for (std::size_t span = spline.degree; span < spline.controlPoints.size(); ++span) {
        const double low = spline.knots[span];
        const double high = spline.knots[span + 1];
        for (int i = samples.empty() ? 0 : 1; low < high && i <= samplesPerSpan; ++i) {
            samples.push_back(nurbsPoint(spline, span, low + (high - low) * i / samplesPerSpan));
        }
    }
    return samples;
}

/// A Catmull-Rom spline through the points, with tangents scaled by the chords.
std::vector<PlanPoint> sampleThrough(const std::vector<PlanPoint>& points, bool closed) {
    const auto count = std::ssize(points);
    const auto at = [&](std::ptrdiff_t index) {
        return points[static_cast<std::size_t>(
            closed ? (index + count) % count : std::clamp<std::ptrdiff_t>(index, 0, count - 1))];
    };
    const auto tangent = [&](std::ptrdiff_t i) {
        return (at(i + 1) - at(i - 1)) /
               (glm::distance(at(i + 1), at(i)) + glm::distance(at(i), at(i - 1)));
    };
    std::vector<PlanPoint> samples;
    for (std::ptrdiff_t span = 0; span < count - (closed ? 0 : 1); ++span) {
        const double third = glm::distance(at(span), at(span + 1)) / 3;
        const Spline bezier{3,
                            {0, 0, 0, 0, 1, 1, 1, 1},
                            {{at(span), 1},
                             {at(span) + third * tangent(span), 1},
                             {at(span + 1) - third * tangent(span + 1), 1},
                             {at(span + 1), 1}}};
        if (third > 0) {
            std::ranges::copy(sampleNurbs(bezier), std::back_inserter(samples));
        }
    }
    return samples;
}

/// Joins the samples into pieces, and starts a new one wherever the curve has turned enough.
PlanLines joinSamples(const std::vector<PlanPoint>& samples) {
    PlanLines lines;
    PlanPoint firstNormal(0);
    for (std::size_t i = 1; i < samples.size(); ++i) {
        const PlanLine step{samples[i - 1], samples[i]};
        if (step[0] == step[1]) {
            continue;
        }
        if (!lines.empty() && glm::dot(firstNormal, leftOfLine(step)) > std::cos(maxTurn * 2 / 3)) {
            lines.back()[1] = step[1];
        } else {
            lines.push_back(step);
            firstNormal = leftOfLine(step);
        }
    }
    return lines;
}

} // namespace

PlanLines arcLines(PlanPoint centre, PlanPoint xAxis, PlanPoint yAxis, double start, double sweep) {
    const double pieces = std::ceil(std::abs(sweep) / maxTurn - 1e-6);
    const auto at = [&](int piece) {
        const double angle = start + sweep * piece / pieces;
        return centre + xAxis * std::cos(angle) + yAxis * std::sin(angle);
    };
    PlanLines lines;
    for (int piece = 0; piece < std::min(pieces, 24.0); ++piece) {
        lines.push_back({at(piece), at(piece + 1)});
    }
    return lines;
}

PlanLines polylineLines(std::span<const PolylineVertex> vertices, bool closed) {
    std::vector<std::pair<PlanLine, double>> pieces;
    for (std::size_t i = 0; i + (closed ? 0 : 1) < vertices.size(); ++i) {
        const auto& [from, bulge, width] = vertices[i];
        const PlanPoint to = vertices[(i + 1) % vertices.size()].point;
        for (const PlanLine& line : from == to ? PlanLines() : bulgedLines(from, to, bulge)) {
            pieces.emplace_back(line, width);
        }
    }
    PlanLines lines;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const auto& [line, width] = pieces[i];
        if (width <= 0) {
            lines.push_back(line);
            continue;
        }
        const bool starts = i == 0 && !closed;
        const bool ends = i + 1 == pieces.size() && !closed;
        const PlanLine& before = pieces[starts ? i : (i + pieces.size() - 1) % pieces.size()].first;
        const PlanLine& after = pieces[ends ? i : (i + 1) % pieces.size()].first;
        const PlanPoint start = mitreOf(line, before) * width / 2.0;
        const PlanPoint end = mitreOf(line, after) * width / 2.0;
        lines.push_back({line[0] + start, line[1] + end});
        lines.push_back({line[0] - start, line[1] - end});
        if (starts) {
            lines.push_back({line[0] + start, line[0] - start});
        }
        if (ends) {
            lines.push_back({line[1] + end, line[1] - end});
        }
    }
    return lines;
}

PlanLines splineLines(const Spline& spline) {
    constexpr std::size_t maxDegree = 25;
    const std::size_t points = spline.controlPoints.size();
    const bool isNurbs = spline.degree <= maxDegree && points > spline.degree &&
                         spline.knots.size() == points + spline.degree + 1;
    return joinSamples(isNurbs ? sampleNurbs(spline)
                               : sampleThrough(spline.fitPoints, spline.closed));
}

} // namespace populace::cli
