#pragma once

#include "sdk/format.h"

#include <optional>

namespace populace {

/// The folders that a model may take files from, each with its subfolders: its own, a `textures`
/// folder beside that one, and those that the user gave. What a model takes may be published, so an
/// importer reads no other file that a model names.
class SearchPath {
public:
    SearchPath(const std::filesystem::path& model, const ReadOptions& options);

    /// The model's own folder, as an absolute path with no links.
    const std::filesystem::path& folder() const { return roots_.front(); }

    /// Whether a file lies in one of the folders, once all links are followed.
    bool contains(const std::filesystem::path& file) const;

    /// Looks for a file name, in any letter case, in the folders and in the model's own `textures`.
    std::optional<std::filesystem::path> findByName(std::string_view name) const;

private:
    std::vector<std::filesystem::path> roots_;
};

/// The sentence that names a file which a model was not allowed to take, and says where it is.
std::string describeOutsideFile(const std::filesystem::path& file);

} // namespace populace
