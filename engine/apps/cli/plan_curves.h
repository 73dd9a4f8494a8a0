#pragma once

#include "levels/plan_walls.h"

#include <numbers>

// Cuts the curves of a drawing into straight pieces, each of which turns by at most 15°.

namespace populace::cli {

using PlanPoint = glm::dvec2;
using PlanLines = std::vector<PlanLine>;

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double perDegree = fullTurn / 360;

/// Concentric arcs of one sweep get parallel pieces, so that they pair up as a wall's faces.
PlanLines arcLines(PlanPoint centre, PlanPoint xAxis, PlanPoint yAxis, double start, double sweep);

struct PolylineVertex {
    PlanPoint point{0};
    double bulge = 0; ///< Of the piece that follows: the tangent of a quarter of its arc's angle.
    double width = 0; ///< Of that piece.
};

/// A piece with a width gives its two edges.
PlanLines polylineLines(std::span<const PolylineVertex> vertices, bool closed);

struct Spline {
    std::size_t degree = 3;
    std::vector<double> knots;
    std::vector<glm::dvec3> controlPoints; ///< X, Y and the weight.
    std::vector<PlanPoint> fitPoints;      ///< Used if the control points and knots do not agree.
    bool closed = false;
};

PlanLines splineLines(const Spline& spline);

} // namespace populace::cli
