#pragma once

#include "workbench/workbench.h"

class QToolBar;

namespace populace {

/// Adds the settings of the tools. Each is shown only while a tool that uses it is active.
void addToolOptions(QToolBar& bar, Workbench& bench);

} // namespace populace
