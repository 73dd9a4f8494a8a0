#pragma once

#include "storage/yaml_tree.h"

#include <span>

namespace populace {

/// The key that starts each of our YAML files.
inline const std::string versionKey = "populace";

/// Migrates a file from one format version to the next. Nodes keep their locations and comments, so
/// errors are still reported on the author's own lines.
using Upgrade = void (*)(Node& root);

/// The steps from version 1 to the present one, for worlds, visits, scenarios and memories alike.
std::span<const Upgrade> yamlUpgrades();

/// The version that this program writes.
int formatVersion(std::span<const Upgrade> upgrades = yamlUpgrades());

/// The upgrades that a file still needs. It is an error if the file is not ours, or is too new.
Result<std::span<const Upgrade>> pendingUpgrades(const Node& root,
                                                 std::span<const Upgrade> upgrades);

/// Parses one of our files, and brings it up to the present version.
Result<Node> parseUpgraded(std::string bytes, Anchors& anchors,
                           std::span<const Upgrade> upgrades = yamlUpgrades());

} // namespace populace
