#pragma once

#include "core/file_descriptor.h"
#include "core/result.h"

namespace populace {

/// A file that is written piece by piece beside its destination, and replaces that atomically on
/// `commit`. Without one it is removed, and the old file stays as it was.
class StagedFile {
public:
    explicit StagedFile(std::filesystem::path file);
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile();

    /// Does nothing after a failure.
    void write(std::string_view bytes);
    /// Where it is until it is committed, for another program to write to.
    const std::filesystem::path& temporaryPath() const { return temporary_; }
    /// The first failure so far.
    Status status() const;
    Status commit();

private:
    std::filesystem::path file_;
    std::filesystem::path target_; ///< Where `file_` leads, if that is a link.
    std::filesystem::path temporary_;
    FileDescriptor output_;
    int fault_ = 0; ///< An `errno`.
};

} // namespace populace
