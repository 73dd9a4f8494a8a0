#pragma once

#include "audio/mixer.h"

// Everything here must be made, used and destroyed under a `Device::Use`.

namespace populace::audio {

/// The device's copy of a sound. It must outlive the sources that play it.
class Buffer {
public:
    explicit Buffer(const Sound& sound);
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer();

    unsigned name() const { return name_; }

private:
    unsigned name_ = 0;
};

/// An OpenAL source that plays one buffer. It does not start until it is first unpaused.
class Source {
public:
    Source(const Buffer& buffer, bool loops, double seconds);
    Source(Source&& other) noexcept;
    Source& operator=(Source&& other) noexcept;
    ~Source();

    /// `gain` already includes distance attenuation. The device ramps to it, so it makes no click.
    void place(const Vec3& position, float gain, float pitch);
    void mute();
    void setPaused(bool paused);

    bool hasEnded() const;
    /// The playback position in the buffer.
    double seconds() const;

private:
    int state() const;

    unsigned name_ = 0;
};

void placeListener(const Listener& listener);
void setListenerGain(float gain);

} // namespace populace::audio
