#pragma once

#include <string>

namespace populace {

/// The key under which an entity names its folder. A folder exists as long as anything names it.
inline const std::string folderKey = "folder";

} // namespace populace
