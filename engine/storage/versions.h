#pragma once

#include "storage/yaml_tree.h"

#include <span>

namespace populace {

/// The key that starts each of our YAML files.
inline const std::string versionKey = "populace";

/// Rewrites a file of one format version as the next would have it. Nodes keep their marks and
/// comments, so faults are still reported on the author's own lines.
using Upgrade = void (*)(Node& root);

/// The steps from version 1 to the present one, for worlds, visits, scenarios and memories alike.
std::span<const Upgrade> yamlUpgrades();

/// The version that this program writes.
int formatVersion(std::span<const Upgrade> upgrades = yamlUpgrades());

/// The steps that a file has still to take. It is an error if it is not ours, or is too new.
Result<std::span<const Upgrade>> pendingUpgrades(const Node& root,
                                                 std::span<const Upgrade> upgrades);

/// Parses one of our files, and brings it up to the present version.
Result<Node> parseUpgraded(std::string bytes, std::span<const Upgrade> upgrades = yamlUpgrades());

} // namespace populace
