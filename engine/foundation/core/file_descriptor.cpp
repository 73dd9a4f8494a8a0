#include "core/file_descriptor.h"

#include "core/language.h"

#include <unistd.h>

namespace populace {

void FileDescriptor::reset(int number) {
    if (number_ >= 0) {
        close(number_);
    }
    number_ = number;
}

bool FileDescriptor::writeAll(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = write(number_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return true;
}

Diagnostic fileError(const std::filesystem::path& file, fmt::format_string<std::string> wording,
                     int code) {
    return {.message = say(wording, std::generic_category().message(code)), .file = file.string()};
}

} // namespace populace
