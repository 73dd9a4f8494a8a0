#pragma once

#include "workbench/workbench.h"

class QMenu;

namespace populace {

/// Fills a menu with the species that the selected imported files can be given to: figures to wear,
/// models as accessories, and clips as gaits. `report` is told what came of it.
void fillGiveMenu(QMenu& menu, Workbench& bench, const std::function<void(const QString&)>& report);

} // namespace populace
