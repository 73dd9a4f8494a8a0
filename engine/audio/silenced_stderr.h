#pragma once

#include <mutex>

namespace populace::audio {

/// Discards the whole program's stderr for its lifetime. OpenAL, ALSA and JACK each log there about
/// every device that they try, and have no common switch. Setting ALSOFT_LOGLEVEL turns the
/// silencing off.
class SilencedStderr {
public:
    SilencedStderr();
    SilencedStderr(const SilencedStderr&) = delete;
    SilencedStderr& operator=(const SilencedStderr&) = delete;
    ~SilencedStderr();

private:
    std::scoped_lock<std::mutex> lock_;
    int original_ = -1;
};

} // namespace populace::audio
