#pragma once

#include "schema/validate.h"
#include "world/world.h"

namespace populace {

/// A population's members have ids such as `crowd/7`, so no other id may hold this.
constexpr char memberSeparator = '/';

std::string memberId(const std::string& population, std::uint32_t number);

/// The population and the number in a member's id.
std::optional<std::pair<std::string, std::uint32_t>> splitMemberId(const std::string& id);

/// Checks what an id must be in any world.
ValidationError validateIdForm(const std::string& id);

/// Checks that an id can be given to the entity at `handle`.
ValidationError validateId(const World& world, Handle handle, const std::string& id);

/// Whether a reference names something in the world that its property may refer to.
bool resolves(const World& world, const Property& property, const std::string& id);

/// The message for a reference that does not resolve.
std::string danglingReferenceMessage(const World& world, const Property& property,
                                     const std::string& id);

} // namespace populace
