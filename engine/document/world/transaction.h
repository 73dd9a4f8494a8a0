#pragma once

#include "core/result.h"
#include "schema/catalogue.h"
#include "world/world.h"

namespace populace {

/// Gives an entity a new record. That adds it if it is new, and null removes it.
struct Edit {
    Handle handle;
    SharedRecord record;
};

/// One step of undo.
struct Transaction {
    std::string name; ///< As the Undo menu shows it.
    std::vector<Edit> edits;
};

/// Applies every edit and returns the inverse, or applies none and says why.
Result<Transaction> apply(World& world, const Transaction& transaction, const Catalogue& catalogue);

/// Applies edits that are known to be good, such as an inverse, and returns their inverse.
Transaction applyUnchecked(World& world, const Transaction& transaction);

} // namespace populace
