#pragma once

#include <mutex>

namespace populace::audio {

/// Discards the whole program's standard error while it lasts. OpenAL, ALSA and JACK each complain
/// there about every device that they try, and share no switch. Setting ALSOFT_LOGLEVEL lets them
/// speak.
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
