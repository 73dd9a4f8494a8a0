#pragma once

#include "document/document.h"
#include "world/variety.h"

namespace populace {

/// A hat or a bag that is ready made. Its mesh lies where it is worn on its joint.
struct StockAccessory {
    std::string id;
    std::string label;
    Mesh mesh;
    Accessory settings; ///< Without the model.
};

const std::vector<StockAccessory>& stockAccessories();

/// Adds accessories to the looks of each species. Those that the world lacks become models of its
/// own, so it must have been saved.
Result<Transaction> giveStockAccessories(const Document& document, const Selections& species,
                                         std::span<const StockAccessory* const> accessories);

} // namespace populace
