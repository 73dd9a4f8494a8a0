#pragma once

#include "tools/toolbox.h"
#include "world/street_entities.h"

// The tools that make street life. A `species` is the world's or a preset's, or is empty.
// It is read when something is added, so it must outlive the tool.

namespace populace {

/// A source and a sink, by two clicks or one drag.
std::unique_ptr<Tool> makeStreamTool(Document& document, const std::string& species);

/// A walkway, by a click for each point or by one drag.
std::unique_ptr<Tool> makeWalkwayTool(Document& document, const std::string& species);

/// A drag for one that has an area. For the others a click, and then one for each point of a
/// queue's line, or for each further slot.
std::unique_ptr<Tool> makeActivityTool(Document& document, ActivityType kind);

std::unique_ptr<Tool> makeAudienceTool(Document& document);
std::unique_ptr<Tool> makeCafeTool(Document& document);
std::unique_ptr<Tool> makeBuskerTool(Document& document);
std::unique_ptr<Tool> makeDestinationTool(Document& document);

} // namespace populace
