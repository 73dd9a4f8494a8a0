#pragma once

#include <mutex>

namespace populace::audio {

/// Discards the whole program's standard error while it lasts. OpenAL, ALSA and JACK each complain
/// there about every device that they try, and share no switch. Setting ALSOFT_LOGLEVEL lets them
/// speak.
class Hush {
public:
    Hush();
    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;
    ~Hush();

private:
    std::scoped_lock<std::mutex> turn_;
    int original_ = -1;
};

} // namespace populace::audio
