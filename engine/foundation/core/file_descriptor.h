#pragma once

#include "core/diagnostic.h"

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>

namespace populace {

/// Owns a POSIX file descriptor, or -1.
class FileDescriptor {
public:
    explicit FileDescriptor(int number = -1) : number_(number) {}
    FileDescriptor(const FileDescriptor&) = delete;
    FileDescriptor& operator=(const FileDescriptor&) = delete;
    ~FileDescriptor() { reset(-1); }

    void reset(int number);
    operator int() const { return number_; }
    /// On failure, `errno` says why.
    bool writeAll(std::string_view bytes) const;

private:
    int number_;
};

/// `wording` takes the system's text for the error code.
Diagnostic fileError(const std::filesystem::path& file, fmt::format_string<std::string> wording,
                     int code = errno);

} // namespace populace
