#pragma once

#include "lines.h"
#include "skeleton.h"

namespace populace::acclaim {

/// Two names from `:hierarchy`.
struct Link {
    Word parent;
    Word child;
};

/// The same bones, each after its parent. All must hang from the first.
Result<std::vector<Bone>> sortByHierarchy(std::vector<Bone> bones, std::span<const Link> links);

} // namespace populace::acclaim
