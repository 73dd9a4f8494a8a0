#pragma once

#include "sdk/search_path.h"

#include <set>

namespace populace::models {

/// Decides which files Assimp may open: the model, and those of its buffers and material files that
/// are in the search path. It notes the others, since Assimp passes over a missing .mtl in silence.
class CompanionFiles {
public:
    CompanionFiles(std::filesystem::path model, SearchPath searchPath);

    bool admit(const std::filesystem::path& file);

    /// A warning for each file that was outside the search path.
    Diagnostics refusals() const;
    /// Assimp tries other folders and names, so a miss counts only if none of its kind was found.
    std::optional<std::string> firstMissing() const;

private:
    std::filesystem::path model_;
    SearchPath searchPath_;
    std::set<std::string> refusals_;
    std::vector<std::filesystem::path> missed_;
    std::set<std::filesystem::path> foundKinds_;
};

} // namespace populace::models
