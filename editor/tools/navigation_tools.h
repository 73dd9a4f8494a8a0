#pragma once

#include "operations/scenery_presets.h"
#include "tools/toolbox.h"
#include "world/navigation_entities.h"

// The tools that make areas and links.

namespace populace {

/// A drag draws a rectangle, and clicks draw a polygon.
std::unique_ptr<Tool> makeAreaTool(Document& document, const AreaPreset& preset);

/// Each stroke is one undo step. Strokes on one floor with one radius make one area.
std::unique_ptr<Tool> makeAreaBrush(Document& document, const AreaPreset& preset,
                                    const BrushSettings& settings);

/// Joins two clicked places.
std::unique_ptr<Tool> makeLinkTool(Document& document, LinkKind kind);

} // namespace populace
