#include "core/spool_file.h"

#include "core/language.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

namespace populace {

SpoolFile::SpoolFile(const std::filesystem::path& folder) {
    std::string name = folder / ".populace-XXXXXX";
    file_.reset(mkostemp(name.data(), O_CLOEXEC));
    if (file_ < 0 || unlink(name.c_str()) != 0) {
        fault_ = errno;
    }
}

std::uint64_t SpoolFile::append(std::span<const std::byte> bytes) {
    if (fault_ == 0 &&
        !file_.writeAll({reinterpret_cast<const char*>(bytes.data()), bytes.size()})) {
        fault_ = errno;
    }
    return std::exchange(size_, size_ + bytes.size());
}

void SpoolFile::read(std::uint64_t offset, std::span<std::byte> into) {
    while (fault_ == 0 && !into.empty()) {
        const ssize_t count = pread(file_, into.data(), into.size(), static_cast<off_t>(offset));
        if (count > 0) {
            offset += static_cast<std::uint64_t>(count);
            into = into.subspan(static_cast<std::size_t>(count));
        } else if (count == 0 || errno != EINTR) {
            fault_ = count == 0 ? EIO : errno;
        }
    }
}

Status SpoolFile::status() const {
    if (fault_ != 0) {
        return fileError({}, marked("cannot use a temporary file beside it: {}"), fault_);
    }
    return Done{};
}

} // namespace populace
