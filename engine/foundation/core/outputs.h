#pragma once

#include "core/result.h"

#include <filesystem>
#include <vector>

// The guard in front of every file that a program writes on a user's request.

namespace populace {

struct Output {
    enum class Mode : std::uint8_t {
        Replace,
        Stream,   ///< Written as the work goes, so it may also be a pipe or a device.
        Update,   ///< Read first, and its reader refuses a file of another kind.
        Optional, ///< It may not be needed, so only its name is reserved. Check it again on
                  ///< writing.
    };

    std::filesystem::path file; ///< An empty one is skipped.
    std::string kind;           ///< The usual suffix of what is written, such as ".csv".
    Mode mode = Mode::Replace;
};

/// Call it before the work starts. It refuses an output that cannot be written, or that would
/// replace one of the inputs, another of the outputs, or a file of another kind.
Status checkOutputs(const std::vector<Output>& outputs,
                    const std::vector<std::filesystem::path>& inputs = {});

/// Fails if anything that was printed did not reach the standard output, as on a full disk.
Status flushStandardOutput();

} // namespace populace
