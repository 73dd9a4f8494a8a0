#pragma once

#include "document/document.h"

// A prefab is a small world in the user's data folder, with its own copies of its assets. Its entry
// marks the point by which it is placed.

namespace populace {

struct Prefab {
    std::string name;
    std::filesystem::path file;
};

/// In the order of their names.
std::vector<Prefab> listPrefabs();
/// Where one of this name is kept, whether or not it exists.
Prefab prefabNamed(const std::string& name);
/// Saves the selection, in place of any prefab of that name.
Status savePrefab(const Document& document, const Prefab& prefab);
/// Adds a copy in a folder of its own, and selects it.
Status placePrefab(Document& document, const Prefab& prefab, const Vec3& point);

} // namespace populace
