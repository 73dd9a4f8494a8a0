#pragma once

#include "document/document.h"
#include "sim/appraisal.h"

// The feelings between species, and toward avatars, as a graph.

namespace populace {

struct Relation {
    std::string from; ///< A species.
    std::string toward;
    float value = 0; ///< The middle of its range, if it has one.

    /// "Pigeons hate dogs".
    std::string sentence() const;
    bool operator==(const Relation&) const = default;
};

/// Where a species has several toward one other, only the one that counts.
std::vector<Relation> relationsOf(const World& world);

/// How many inhabitants each species has, by its id.
std::map<std::string, std::size_t> headCounts(const Document& document);

/// Sets a species' feeling toward another or toward avatars, or with none takes it away.
Transaction relate(const World& world, const std::string& from, const std::string& toward,
                   const std::optional<Value>& feeling);

} // namespace populace
