#pragma once

#include "core/result.h"
#include "world/memory.h"
#include "world/visit.h"

#include <filesystem>

// The YAML files that go with a world without being part of it.

namespace populace {

Result<Visit> loadVisit(const std::filesystem::path& file);

/// A file that does not exist yet is an empty memory.
Result<Memory> loadMemory(const std::filesystem::path& file);
Status saveMemory(const Memory& memory, const std::filesystem::path& file);

} // namespace populace
