#pragma once

#include "world/transaction.h"

namespace populace {

/// The new id for an old one. An empty one takes references to it out.
using Renaming = std::map<std::string, std::string, std::less<>>;

/// Adds an edit for every entity that refers to a renamed one. `world` still has the old ids.
/// A condition or a text of forces follows a new id, but stays as it is if the thing has gone.
void updateReferences(const World& world, const Renaming& renaming, const Catalogue& catalogue,
                      Transaction& transaction);

} // namespace populace
