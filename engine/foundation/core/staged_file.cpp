#include "core/staged_file.h"

#include "core/language.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <tuple>

namespace populace {
namespace {

bool copyOwnerAndMode(const struct stat& from, int descriptor) {
    // Only root may give a file away, but a member of its group may keep that.
    if (fchown(descriptor, from.st_uid, from.st_gid) != 0) {
        std::ignore = fchown(descriptor, static_cast<uid_t>(-1), from.st_gid);
    }
    return fchmod(descriptor, from.st_mode & 0777U) == 0;
}

} // namespace

StagedFile::StagedFile(std::filesystem::path file) : file_(std::move(file)) {
    std::error_code fault;
    // Writing beside a link's target keeps the link.
    target_ = std::filesystem::weakly_canonical(std::filesystem::absolute(file_, fault), fault);
    if (fault) {
        fault_ = fault.value();
        return;
    }
    struct stat old{};
    const bool exists = stat(target_.c_str(), &old) == 0;
    if (exists && (!S_ISREG(old.st_mode) || access(target_.c_str(), W_OK) != 0)) {
        fault_ = S_ISDIR(old.st_mode) ? EISDIR : EACCES;
        return;
    }
    temporary_ = fmt::format("{}.{}.part", target_.string(), gettid());
    unlink(temporary_.c_str());
    output_.reset(open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (output_ < 0 || (exists && !copyOwnerAndMode(old, output_))) {
        fault_ = errno;
    }
}

StagedFile::~StagedFile() {
    if (!temporary_.empty()) {
        unlink(temporary_.c_str());
    }
}

void StagedFile::write(std::string_view bytes) {
    if (fault_ == 0 && !output_.writeAll(bytes)) {
        fault_ = errno;
    }
}

Status StagedFile::status() const {
    if (fault_ != 0) {
        return fileError(file_, marked("cannot save it: {}"), fault_);
    }
    return Done{};
}

Status StagedFile::commit() {
    if (fault_ == 0 && (fsync(output_) != 0 || rename(temporary_.c_str(), target_.c_str()) != 0)) {
        fault_ = errno;
    }
    if (fault_ == 0) {
        temporary_.clear();
        fsync(FileDescriptor(open(target_.parent_path().c_str(), O_RDONLY | O_CLOEXEC)));
    }
    return status();
}

} // namespace populace
