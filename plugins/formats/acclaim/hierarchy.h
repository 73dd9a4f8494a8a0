#pragma once

#include "lines.h"
#include "skeleton.h"

namespace populace::acclaim {

/// Two names from `:hierarchy`.
struct Link {
    Word parent;
    Word child;
};

/// Sets the bones' parents, and sorts each after its parent. All must descend from the first.
Result<std::vector<Bone>> sortByHierarchy(std::vector<Bone> bones, std::span<const Link> links);

} // namespace populace::acclaim
