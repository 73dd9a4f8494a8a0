#pragma once

#include "workbench/workbench.h"

class QAction;
class QMenu;

namespace populace {

/// Adds the gizmos and the tools, each checked while it is active. Returns those for a view's
/// strip.
QList<QAction*> fillToolMenu(QMenu* menu, Workbench& bench);

void addOverlays(QMenu* menu, Toolbox& toolbox);

} // namespace populace
