#pragma once

#include "schema/property_path.h"
#include "world/entities.h"
#include "world/transaction.h"

// Each operation works out a transaction and changes nothing. `apply` then checks it.

namespace populace {

/// A free id such as `agent-k3f9xd`. The random ending keeps two authors' additions apart.
std::string uniqueId(const World& world, const std::string& stem, Random random);

Transaction addEntity(const World& world, Kind kind, Record record);

/// Adds an entry for an imported file, with a number after its id if that is taken.
Transaction addAsset(const World& world, Kind kind, AssetEntry entry);

/// The numbers of some members, by their populations.
using Members = std::map<Handle, std::vector<std::uint32_t>>;

/// Removes entities and all references to them, and erases members with their tweaks. A population
/// that is then empty goes too.
Transaction removeEntities(const World& world, std::span<const Handle> handles,
                           const Members& members, const Catalogue& catalogue);

/// Sets a value, or with none resets it to the inherited one. Changing an id updates every
/// reference, and records the original id.
Transaction setValue(const World& world, Handle handle, const PropertyPath& path,
                     const std::optional<Value>& value, const Catalogue& catalogue);

/// An edit that replaces an entity's record.
Edit makeEdit(Handle handle, Record record);

} // namespace populace
