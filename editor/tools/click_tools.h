#pragma once

#include "tools/toolbox.h"

namespace populace {

// The tools that work click by click.

/// A tool that calls `placeAt` once, where the ground is clicked, with the heading that faces the
/// viewer. A click on something goes to `applyTo` first, which returns whether it was of use.
std::unique_ptr<Tool> makePlaceTool(QString hint, std::function<void(const Vec3&, float)> placeAt,
                                    std::function<bool(const Selection&)> applyTo = {});

/// Draws walls from each click to the next, or along one drag. An end near another wall's end snaps
/// to it.
std::unique_ptr<Tool> makeWallTool(Document& document);

/// Draws one counting line, by two clicks or one drag.
std::unique_ptr<Tool> makeCountingLineTool(Document& document);

/// Gives the selected inhabitants, populations or species a new route, one point for each click.
std::unique_ptr<Tool> makeRouteTool(Document& document);

} // namespace populace
