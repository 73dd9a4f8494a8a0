#pragma once

#include "tools/workbench.h"

class QMenu;
class QToolBar;

namespace populace {

/// The gizmos and the tools that add things, each shown as down while it is in hand.
void fillToolMenu(QMenu* menu, QToolBar& bar, Workbench& bench);

/// Snapping and the brush, with their numbers.
void addToolOptions(QMenu* menu, QToolBar& bar, Workbench& bench);

void addOverlays(QMenu* menu, QToolBar& bar, Toolbox& toolbox);

} // namespace populace
