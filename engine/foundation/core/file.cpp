#include "core/file.h"

#include "core/language.h"

#include <fmt/core.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <tuple>

namespace populace {
namespace {

class FileDescriptor {
public:
    explicit FileDescriptor(int number) : number_(number) {}
    FileDescriptor(const FileDescriptor&) = delete;
    FileDescriptor& operator=(const FileDescriptor&) = delete;
    ~FileDescriptor() {
        if (number_ >= 0) {
            close(number_);
        }
    }
    operator int() const { return number_; }

private:
    int number_;
};

Diagnostic fileError(const std::filesystem::path& file, fmt::format_string<std::string> wording,
                     int code = errno) {
    return {.message = say(wording, std::generic_category().message(code)), .file = file.string()};
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return true;
}

bool copyOwnerAndMode(const struct stat& from, int descriptor) {
    // Only root may give a file away, but a member of its group may keep that.
    if (fchown(descriptor, from.st_uid, from.st_gid) != 0) {
        std::ignore = fchown(descriptor, static_cast<uid_t>(-1), from.st_gid);
    }
    return fchmod(descriptor, from.st_mode & 0777U) == 0;
}

} // namespace

Result<std::string> readFile(const std::filesystem::path& file) {
    const FileDescriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status{};
    if (input < 0 || fstat(input, &status) != 0) {
        return fileError(file, marked("cannot open it: {}"));
    }
    const auto stated = static_cast<std::size_t>(status.st_size);
    std::string bytes;
    bytes.reserve(stated <= maxFileSize ? stated : 0);
    std::array<char, 65536> piece{};
    while (std::max(stated, bytes.size()) <= maxFileSize) {
        const ssize_t count = read(input, piece.data(), piece.size());
        if (count == 0) {
            return bytes;
        }
        if (count < 0 && errno != EINTR) {
            return fileError(file, marked("cannot read it: {}"));
        }
        bytes.append(piece.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
    return Diagnostic{.message = say("the file is over the limit of {} MB", maxFileSize >> 20U),
                      .file = file.string()};
}

Status writeFile(const std::filesystem::path& file, std::string_view bytes) {
    std::error_code fault;
    // Writing beside a link's target keeps the link.
    const auto target =
        std::filesystem::weakly_canonical(std::filesystem::absolute(file, fault), fault);
    if (fault) {
        return fileError(file, marked("cannot save it: {}"), fault.value());
    }
    struct stat old{};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (exists && (!S_ISREG(old.st_mode) || access(target.c_str(), W_OK) != 0)) {
        return fileError(file, marked("cannot save it: {}"),
                         S_ISDIR(old.st_mode) ? EISDIR : EACCES);
    }

    const std::string temporary = fmt::format("{}.{}.part", target.string(), gettid());
    unlink(temporary.c_str());
    const FileDescriptor output(
        open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    const bool saved = output >= 0 && (!exists || copyOwnerAndMode(old, output)) &&
                       writeAll(output, bytes) && fsync(output) == 0 &&
                       rename(temporary.c_str(), target.c_str()) == 0;
    if (!saved) {
        const int cause = errno;
        unlink(temporary.c_str());
        return fileError(file, marked("cannot save it: {}"), cause);
    }
    fsync(FileDescriptor(open(target.parent_path().c_str(), O_RDONLY | O_CLOEXEC)));
    return Done{};
}

Status writeFileWithFolders(const std::filesystem::path& file, std::string_view bytes) {
    std::error_code fault;
    if (file.has_parent_path()) {
        std::filesystem::create_directories(file.parent_path(), fault);
    }
    return fault
               ? fileError(file.parent_path(), marked("cannot make this folder: {}"), fault.value())
               : writeFile(file, bytes);
}

std::filesystem::path programFolder() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

} // namespace populace
