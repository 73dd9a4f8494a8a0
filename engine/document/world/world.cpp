#include "world/world.h"

namespace populace {

World::World() {
    exchange({}, std::make_shared<const Record>());
}

const Record* World::find(Handle handle) const {
    const Entities& entities = all(handle.kind);
    const auto found = entities.find(handle);
    return found == entities.end() ? nullptr : found->second.get();
}

std::optional<Handle> World::handleOf(const std::string& id) const {
    const auto found = handles_.find(id);
    return found == handles_.end() ? std::nullopt : std::optional(found->second);
}

const Record* World::find(Kind kind, const std::string& id) const {
    const auto handle = handleOf(id);
    return handle && handle->kind == kind ? find(*handle) : nullptr;
}

SharedRecord World::exchange(Handle handle, SharedRecord record) {
    Entities& entities = entities_.at(static_cast<std::size_t>(handle.kind));
    SharedRecord previous = std::move(entities[handle]);
    if (previous) {
        handles_.erase(previous->text(idKey));
    }
    if (!record) {
        entities.erase(handle);
        return previous;
    }
    if (handle.kind != Kind::Settings) {
        handles_[record->text(idKey)] = handle;
    }
    entities[handle] = std::move(record);
    nextSerial_ = std::max(nextSerial_, handle.serial + 1);
    return previous;
}

} // namespace populace
