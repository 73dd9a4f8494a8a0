#pragma once

#include "schema/property.h"

// Which members of a population, a source or a walkway are companions. It follows from their
// numbers and the seed alone, so it is never stored or sent.

namespace populace {

constexpr std::uint32_t maxGroupSize = 6;

/// The weights of the kinds of group. Each member is documented by its schema row's help.
struct GroupMix {
    float couples = 5;
    float friends = 3;
    float families = 1.5F;
    float dogWalkers = 1;
    std::string dogs;

    static const Schema& schema();
};

enum class GroupRole : std::uint8_t { Adult, Child, Dog };

/// A group has consecutive numbers. One who is alone is a group of one.
struct GroupPlace {
    std::uint32_t first = 0;
    std::uint32_t size = 1;
    GroupRole role = GroupRole::Adult;
};

/// How the members of one entity fall into groups.
class Grouping {
public:
    Grouping() = default;
    /// `random` is the world's.
    Grouping(const Record& entity, Random random);

    bool any() const { return inGroups_ > 0; }
    /// The species of the dogs, or empty if there are none.
    const std::string& dogs() const { return mix_.dogs; }
    /// The fraction of all members that are dogs, on average.
    float dogShare() const;
    /// Numbers begin at 1.
    GroupPlace placeOf(std::uint32_t number) const;

private:
    float totalWeight() const;
    float meanSize() const;

    float inGroups_ = 0;
    GroupMix mix_;
    Random random_;
};

inline const std::string inGroupsKey = "in_groups";
inline const std::string groupsKey = "groups";

} // namespace populace
