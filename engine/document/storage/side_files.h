#pragma once

#include "core/result.h"
#include "world/memory.h"
#include "world/visit.h"

#include <filesystem>
#include <span>

// The YAML files that go with a world without being part of it.
namespace populace {

struct Node;

Result<Visit> loadVisit(const std::filesystem::path& file);
Status saveVisit(const Visit& visit, const std::filesystem::path& file);
/// Checks visitors whose individual values are already valid. `list` is the node that they were
/// read from.
Diagnostics validateVisitors(std::span<const ScriptedVisitor> visitors, const Node* list);
/// Drops the warning about a reference to an unknown id, if the visit has a visitor with that id.
Diagnostics withoutKnownVisitors(Diagnostics diagnostics, const Visit& visit);

/// Where the editor keeps the memory of a world. Empty for a world that has no file.
std::filesystem::path memoryFileOf(std::filesystem::path world);
/// A file that does not exist yet is an empty memory.
Result<Memory> loadMemory(const std::filesystem::path& file);
Status saveMemory(const Memory& memory, const std::filesystem::path& file);
Result<Memory> parseMemory(std::string bytes);
std::string memoryText(const Memory& memory);

} // namespace populace
