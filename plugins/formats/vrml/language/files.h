#pragma once

#include "core/result.h"
#include "formats/vrml/report.h"
#include "sdk/search_path.h"

#include <filesystem>

namespace populace::vrml {

/// An import's only access to the disk. It reads nothing outside the first file's search path.
class Files {
public:
    /// The file that is being imported is number 0.
    Files(const std::filesystem::path& first, const ReadOptions& options, Report& report);

    /// Resolves an address in file `from` to a file number. One on the network or outside the
    /// search path gives a warning. Any `#name` is ignored.
    std::optional<std::size_t> find(std::string_view address, std::size_t from);
    /// Looks for the file name of an address in the search path.
    std::optional<std::size_t> findByName(std::string_view address);

    const std::filesystem::path& operator[](std::size_t file) const { return paths_[file]; }
    /// Unpacks gzip, whatever the name, and gives UTF-8.
    Result<std::string> text(std::size_t file);

private:
    std::size_t numberOf(const std::filesystem::path& file);

    Report& report_;
    SearchPath searchPath_;
    std::vector<std::filesystem::path> paths_;
    std::size_t bytesRead_ = 0;
    std::size_t filesRead_ = 0;
};

/// What follows the last slash.
std::string_view fileNameOf(std::string_view address);

} // namespace populace::vrml
