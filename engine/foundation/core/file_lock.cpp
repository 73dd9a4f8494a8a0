#include "core/file_lock.h"

#include "core/language.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace populace {

struct FileLock::Held {
    std::filesystem::path name;
    int descriptor;

    Held(std::filesystem::path lockFile, int opened)
        : name(std::move(lockFile)), descriptor(opened) {}
    Held(const Held&) = delete;
    Held& operator=(const Held&) = delete;
    ~Held() {
        unlink(name.c_str());
        close(descriptor);
    }
};

Result<FileLock> FileLock::acquire(const std::filesystem::path& file) {
    std::error_code unknown;
    std::filesystem::path name =
        std::filesystem::weakly_canonical(std::filesystem::absolute(file, unknown), unknown);
    name.replace_filename('.' + name.filename().string() + ".lock");
    for (;;) {
        const int descriptor = open(name.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
        if (descriptor >= 0) {
            fchmod(descriptor, 0666); // Another user may share the folder.
        }
        struct stat locked{};
        if (descriptor < 0 || TEMP_FAILURE_RETRY(::flock(descriptor, LOCK_EX)) != 0 ||
            fstat(descriptor, &locked) != 0) {
            const std::string reason = std::generic_category().message(errno);
            close(descriptor);
            return inFile({error(say("cannot write in its folder: {}", reason))}, file);
        }
        // With no links, the last holder removed this lock file while we waited for it.
        if (locked.st_nlink > 0) {
            FileLock lock;
            lock.held_ = std::make_shared<const Held>(name, descriptor);
            return lock;
        }
        close(descriptor);
    }
}

} // namespace populace
