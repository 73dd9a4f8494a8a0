#pragma once

#include "operations/stock_accessories.h"
#include "schema/property_path.h"
#include "workbench/workbench.h"

class QMenu;

namespace populace {

/// What the menu tells its owner.
struct GiveCallbacks {
    std::function<void(const QString&)> report;
    /// Some species, which are now selected, have gained an entry in this list of their looks.
    std::function<void(const PropertyPath&)> dressed;
    /// Asks the user to save a world that has never been saved. Returns whether it now is.
    std::function<bool()> ensureSaved;
};

/// Fills a menu with the species that the selected imported files can be given to: figures to wear,
/// models as accessories, and clips as gaits.
void fillGiveMenu(QMenu& menu, Workbench& bench, const GiveCallbacks& callbacks);

/// The same for ready-made accessories.
void fillGiveMenu(QMenu& menu, Workbench& bench,
                  const std::vector<const StockAccessory*>& accessories,
                  const GiveCallbacks& callbacks);

} // namespace populace
