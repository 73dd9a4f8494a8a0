#pragma once

#include "world/kinds.h"

#include <map>
#include <unordered_map>

namespace populace {

/// Identifies an entity across renames, deletion and undo. Serials give the order in the file.
struct Handle {
    Kind kind = Kind::Settings;
    std::uint32_t serial = 0;

    auto operator<=>(const Handle&) const = default;
};

/// Records never change, so a copy of a world shares them, and so does the undo history.
using SharedRecord = std::shared_ptr<const Record>;

struct Anchors;

/// What an author wrote: a record for each entity, holding only the values that were set.
class World {
public:
    using Entities = std::map<Handle, SharedRecord>;

    World();

    const Record& settings() const { return *find(Handle{}); }
    const Entities& all(Kind kind) const { return entities_.at(static_cast<std::size_t>(kind)); }
    const Record* find(Handle handle) const;
    std::optional<Handle> handleOf(const std::string& id) const;
    const Record* find(Kind kind, const std::string& id) const;

    /// A handle that nothing has had yet. Count `offset` up to add several in one transaction.
    Handle unusedHandle(Kind kind, std::uint32_t offset = 0) const {
        return {kind, nextSerial_ + offset};
    }

    /// Puts a record in, or with null takes it out, and returns what was there. It checks
    /// nothing, so it is only for the file reader and for `apply`.
    SharedRecord exchange(Handle handle, SharedRecord record);

    /// Comments that belong to no entity, by top-level key. Those under the empty key end the file.
    std::map<std::string, std::shared_ptr<const Comments>> comments;
    /// What its file shared through YAML anchors, which a save shares again. It may be null.
    std::shared_ptr<const Anchors> anchors;

private:
    std::array<Entities, collections.size() + 1> entities_;
    std::unordered_map<std::string, Handle> handles_;
    std::uint32_t nextSerial_ = 1;
};

} // namespace populace
