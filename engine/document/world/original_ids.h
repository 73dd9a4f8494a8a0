#pragma once

#include "world/memory.h"
#include "world/world.h"

// An entity's original id is the one that it had before it was first renamed. Random numbers, the
// order of updates and stored state all go by it, so that a rename changes nothing but the name.

namespace populace {

inline const std::string originalIdKey = "original_id";

const std::string& originalIdOf(const Record& entity);

/// The same for a resolved entity.
template <class Entity>
const std::string& originalIdOf(const Entity& entity) {
    return entity.originalId.empty() ? entity.id : entity.originalId;
}

/// The entities of these kinds in an order that neither a rename nor the order in the file changes.
std::vector<Handle> inOriginalOrder(const World& world, std::initializer_list<Kind> kinds);

/// Converts between a world's ids and their originals, one to one. Both directions also take the
/// ids of populations' members.
class OriginalIds {
public:
    OriginalIds() = default;
    explicit OriginalIds(const World& world);

    std::string originalOf(const std::string& id) const;
    /// Empty if nothing has this original id, and something else has been renamed to it.
    std::string presentOf(const std::string& original) const;

    /// Gives each recollection its agent's present id and original id.
    Memory withPresentIds(Memory memory) const;
    /// Gives each recollection, which has its agent's present id, the original id too.
    Memory withOriginalIds(Memory memory) const;

private:
    // These hold only the ids that differ from their originals.
    std::map<std::string, std::string> originals_;
    std::map<std::string, std::string> presents_;
};

} // namespace populace
