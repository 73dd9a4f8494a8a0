#pragma once

#include "schema/property_path.h"
#include "world/entities.h"
#include "world/transaction.h"

// Each operation works out a transaction and changes nothing. `apply` then checks it.

namespace populace {

/// Gives new entities free ids, such as `bench-3-k3f9xd`. The editor shows that as "Bench 3". The
/// random ending keeps two authors' additions apart.
class IdMaker {
public:
    IdMaker(const World& world, Random random) : world_(world), random_(random) {}

    /// Its number follows the highest of its stem, in the world's entities of this kind and among
    /// those made here. A stem may be a name, or an earlier id.
    std::string next(Kind kind, const std::string& stem);

private:
    const World& world_;
    Random random_;
    std::map<std::string, std::uint32_t> lastNumbers_;
};

/// The parts of an id that an `IdMaker` gave.
struct MadeId {
    std::string_view stem;
    std::uint32_t number = 0;
};

std::optional<MadeId> splitMadeId(std::string_view id);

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
