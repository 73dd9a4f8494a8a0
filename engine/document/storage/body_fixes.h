#pragma once

#include "asset/conventions.h"
#include "world/project.h"
#include "world/transaction.h"

// A fix to a model or a character is made in its stored asset, and noted in its entry.

namespace populace {

/// Stores a fixed copy of the body at `handle`. The old file stays, for Undo.
Result<Transaction> fixBody(const Project& project, Handle handle, BodyFix fix);

/// Takes an entry whose file is as it was imported. Returns it with the file of a fixed copy, and
/// with these fixes in place of any that it lists.
Result<Record> withFixes(Record entry, const std::vector<BodyFix>& fixes,
                         const std::filesystem::path& worldFile);

/// Takes the transaction that adds a reimported asset, and applies the fixes that its entry
/// records.
Result<Transaction> reapplyFixes(Transaction transaction, const std::filesystem::path& worldFile);

} // namespace populace
