#pragma once

#include "world/transaction.h"

namespace populace {

/// Maps old ids to new ones. An empty new id removes the references.
using Renaming = std::map<std::string, std::string, std::less<>>;

/// Adds an edit for every entity that refers to a renamed one. `world` still has the old ids. A
/// condition or a forces text follows a rename, but is left unchanged by a deletion.
void updateReferences(const World& world, const Renaming& renaming, const Catalogue& catalogue,
                      Transaction& transaction);

/// Makes the entities that are being pasted refer to each other by their new ids, and removes their
/// references to what the destination lacks.
void updatePastedReferences(const World& copied, const Renaming& renaming, World destination,
                            const Catalogue& catalogue, Transaction& pasting);

} // namespace populace
