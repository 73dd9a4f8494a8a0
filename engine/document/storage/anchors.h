#pragma once

#include "world/world.h"

#include <deque>
#include <set>

// Records hold plain values, with aliases and merge keys applied. What a file shared through them
// is kept here, beside the records, so that edits and undo need not know of it.

namespace populace {

struct Node;

inline const std::string mergeKey = "<<";

// The limits on what aliases stand for, in values.
constexpr std::size_t maxAliasSize = 20'000;
constexpr std::size_t maxAliasedValues = 4'000'000;

/// A YAML node that has an anchor or a merge key, or holds one that does. An alias has the same
/// `Sharing` as its anchor.
struct Sharing {
    struct Part {
        std::string key; ///< For an item of a list, its `fingerprintOf`.
        Sharing* sharing = nullptr;
        Sharing* mergedFrom = nullptr; ///< Null if the group has this key itself.
        Sharing* keySharing = nullptr;
    };

    /// What is under a merge key.
    struct Merge {
        std::vector<Sharing*> sources; ///< The groups that have anchors.
        Sharing* list = nullptr;       ///< The list that they are in, if there is one.
    };

    std::string anchor;
    Merge merge;
    std::vector<Part> parts;

    // Only an anchor has these.
    std::optional<Value> value; ///< As it was read, without comments.
    bool aliased = false;       ///< An alias stands for all of it, outside a merge key.
    /// The keys that every group which merges it overrides. Nothing if none merges it.
    std::optional<std::set<std::string>> overridden;

    const Part* findPart(std::string_view key) const;
};

struct Anchors {
    std::deque<Sharing> sharings; ///< Owns them.
    std::map<Handle, const Sharing*> entities;
};

/// Gives a complete node its `Sharing`, if it needs one.
void recordSharing(Anchors& anchors, Node& node, std::string anchor, Sharing::Merge merge);
/// Notes that a group, with the keys that it has so far, merges an anchor.
void recordMerge(Sharing& source, const Node& group);
/// Notes the values of the anchors in a node, given the value that was read from it.
void recordValues(Sharing& sharing, const Value& value);

/// A text by which an item of a list is recognised after the list has been edited.
std::string fingerprintOf(const Value& value);

} // namespace populace
