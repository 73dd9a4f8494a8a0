#pragma once

#include "workbench/workbench.h"

class QMenu;
class QToolBar;

namespace populace {

/// Adds the gizmos and the tools that create things, each checked while it is active.
void fillToolMenu(QMenu* menu, QToolBar& bar, Workbench& bench);

/// Snapping and the brush, with their numbers.
void addToolOptions(QMenu* menu, QToolBar& bar, Workbench& bench);

void addOverlays(QMenu* menu, QToolBar& bar, Toolbox& toolbox);

} // namespace populace
