#pragma once

#include "core/result.h"

#include <filesystem>
#include <memory>

namespace populace {

/// Makes Populace's programs take turns at reading, changing and saving one file. It locks a hidden
/// file beside that one, which is there only while the lock is held. A crash releases the lock.
class FileLock {
public:
    /// Waits for as long as another holds it. The file itself need not exist.
    static Result<FileLock> acquire(const std::filesystem::path& file);

private:
    struct Held;

    std::shared_ptr<const Held> held_; ///< The last copy releases it.
};

} // namespace populace
