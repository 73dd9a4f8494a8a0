#pragma once

#include "tools/toolbox.h"

namespace populace {

// The tools that work click by click.

/// Does one thing where the ground is clicked, and has then finished. It is told the heading that
/// faces the viewer.
std::unique_ptr<Tool> makePlaceTool(QString hint, std::function<void(const Vec3&, float)> placeAt);

/// Draws walls from each click to the next, or along one drag. Ends near another's join it.
std::unique_ptr<Tool> makeWallTool(Document& document);

/// Gives the selected inhabitants or species a new route, a point at a click.
std::unique_ptr<Tool> makeRouteTool(Document& document);

} // namespace populace
