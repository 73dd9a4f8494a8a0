#pragma once

#include "core/result.h"
#include "schema/value.h"

#include <functional>

namespace populace {

struct Anchors;
struct Sharing;

/// A piece of a YAML file, with aliases and merge keys already applied.
struct Node {
    enum class Form : std::uint8_t { Null, Scalar, Sequence, Map };

    Form form = Form::Null;
    bool quoted = false;
    std::string text;
    SourceLocation mark;
    std::vector<Node> children;
    std::shared_ptr<const Comments> comments;
    Sharing* sharing = nullptr; ///< Null if nothing in it is shared.

    // Only the children of a map have these.
    std::string key;
    SourceLocation keyMark;
    Sharing* mergedFrom = nullptr;
    Sharing* keySharing = nullptr; ///< Null unless the key has an anchor, or is an alias.

    const Node* find(std::string_view childKey) const;
};

/// Called for each item of a top-level list as soon as it is complete. If it returns true, the item
/// is left out of the tree, so that a large file is never held in memory as nodes.
using ItemCallback = std::function<bool(const std::string& listKey, const Node& item)>;

/// Parses one document. The root's `comments` holds those at the end of the file. `anchors` owns
/// what the nodes' `sharing` points to.
Result<Node> parseYaml(std::string bytes, Anchors& anchors, const ItemCallback& take = {});

} // namespace populace
