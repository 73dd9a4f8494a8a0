#include "audio/silenced_stderr.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

namespace populace::audio {
namespace {

/// If two instances overlapped, the later one would leave stderr silenced.
std::mutex stderrMutex;

} // namespace

SilencedStderr::SilencedStderr() : lock_(stderrMutex) {
    if (std::getenv("ALSOFT_LOGLEVEL") != nullptr) {
        return;
    }
    std::fflush(stderr);
    original_ = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    const int nowhere = original_ < 0 ? -1 : open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
}

SilencedStderr::~SilencedStderr() {
    if (original_ >= 0) {
        std::fflush(stderr);
        dup2(original_, STDERR_FILENO);
        close(original_);
    }
}

} // namespace populace::audio
