#pragma once

#include "apps/cli/plan_curves.h"

// Reads the DXF entities that dxflib passes over, or reads only in part.

namespace populace::cli {

/// One entity as its file has it.
struct DxfGroups {
    std::string type;
    std::string layer = "0";
    std::vector<std::pair<int, double>> numbers; ///< Each with its group code, in the file's order.

    double number(int code, double absent = 0) const;
};

/// The two outermost lines of an MLINE, without the parts that are cut out, and its ends.
PlanLines multilineLines(const DxfGroups& multiline);

Spline splineOf(const DxfGroups& entity);

/// The vertices of an LWPOLYLINE, with their widths.
std::vector<PolylineVertex> lightweightVertices(const DxfGroups& polyline);

} // namespace populace::cli
