#pragma once

#include "core/file_descriptor.h"
#include "core/result.h"

#include <span>

namespace populace {

/// A temporary file with no name, for data that would not fit in memory. Nothing is left of it,
/// however the program ends.
class SpoolFile {
public:
    /// It takes its room on the disk of this folder.
    explicit SpoolFile(const std::filesystem::path& folder);

    /// Returns the offset at which the bytes begin.
    std::uint64_t append(std::span<const std::byte> bytes);
    void read(std::uint64_t offset, std::span<std::byte> into);
    std::uint64_t size() const { return size_; }
    /// The first failure so far.
    Status status() const;

private:
    FileDescriptor file_;
    std::uint64_t size_ = 0;
    int fault_ = 0; ///< An `errno`.
};

} // namespace populace
