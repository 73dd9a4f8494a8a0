#pragma once

#include "asset/mesh.h"
#include "tools/toolbox.h"

namespace populace {

/// A row of the library that is not an inhabitant: street life, a stock prop, an area or a link.
struct SceneryEntry {
    std::string label;
    std::string help;
    Mesh sample; ///< For its thumbnail.
    std::function<std::unique_ptr<Tool>(Document&)> makeTool;
};

std::vector<SceneryEntry> listPropEntries();
std::vector<SceneryEntry> listAreaAndLinkEntries();

} // namespace populace
