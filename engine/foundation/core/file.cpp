#include "core/file.h"

#include "core/language.h"
#include "core/staged_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace populace {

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
    StagedFile staged(file);
    staged.write(bytes);
    return staged.commit();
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
