#pragma once

#include "world/transaction.h"

namespace populace {

/// The entity whose `motor` a species, an agent or a population's members have.
struct MotorOwner {
    Handle handle;
    std::string kind;
    Record settings; ///< With what it inherits, and without its kind.
};

/// The entity itself if it sets a motor system, or else the nearest of its species that does.
std::optional<MotorOwner> motorOwnerOf(const World& world, Handle handle);

/// Writes the keys that learning has returned into the owner's `motor`.
Transaction storeControllers(const World& world, Handle owner, const Record& learned);

} // namespace populace
