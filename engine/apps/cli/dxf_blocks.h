#pragma once

#include "apps/cli/plan_curves.h"

#include <set>

// The entities of a DXF file as straight lines, block by block.

namespace populace::cli {

struct DxfInsert {
    std::string block; ///< A key of `DxfDrawing::blocks`.
    std::string layer;
    PlanPoint position{0};
    PlanPoint scale{1};
    double angle = 0; ///< In radians.
    glm::ivec2 copies{1};
    PlanPoint spacing{0};
    double mirror = 1;
};

struct DxfBlock {
    PlanPoint base{0};
    std::map<std::string, PlanLines> layers;
    std::vector<DxfInsert> inserts;
    /// The layer and the type of each entity that may be a wall, and cannot be read.
    std::set<std::pair<std::string, std::string>> unread;
};

struct DxfDrawing {
    std::map<std::string, DxfBlock> blocks{{"", {}}}; ///< Model space is the one with no name.
    int units = 0;                                    ///< `$INSUNITS`.
};

DxfDrawing parseDxf(const std::string& text);

} // namespace populace::cli
