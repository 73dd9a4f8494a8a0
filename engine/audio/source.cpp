#include "audio/source.h"

#include <AL/al.h>

#include <utility>

namespace populace::audio {
namespace {

constexpr float maxGain = 16;
constexpr float maxPitch = 16;

} // namespace

Buffer::Buffer(const Sound& sound) {
    alGenBuffers(1, &name_);
    alBufferData(name_, AL_FORMAT_MONO16, sound.samples.data(),
                 static_cast<ALsizei>(std::span(sound.samples).size_bytes()),
                 static_cast<ALsizei>(sound.rate));
}

Buffer::~Buffer() {
    alDeleteBuffers(1, &name_);
}

Source::Source(const Buffer& buffer, bool loops, double seconds) {
    alGenSources(1, &name_);
    alSourcei(name_, AL_BUFFER, static_cast<ALint>(buffer.name()));
    alSourcei(name_, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
    alSourcef(name_, AL_ROLLOFF_FACTOR, 0);
    alSourcef(name_, AL_MAX_GAIN, maxGain);
    if (seconds > 0) {
        alSourcef(name_, AL_SEC_OFFSET, static_cast<float>(seconds));
    }
}

Source::Source(Source&& other) noexcept : name_(std::exchange(other.name_, 0)) {}

Source& Source::operator=(Source&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
}

Source::~Source() {
    if (name_ != 0) {
        alDeleteSources(1, &name_);
    }
}

void Source::place(const Vec3& position, float gain, float pitch) {
    alSource3f(name_, AL_POSITION, position.x, position.y, position.z);
    alSourcef(name_, AL_GAIN, std::min(gain, maxGain));
    alSourcef(name_, AL_PITCH, std::clamp(pitch, 1 / maxPitch, maxPitch));
}

void Source::mute() {
    alSourcef(name_, AL_GAIN, 0);
}

void Source::setPaused(bool paused) {
    if (paused) {
        alSourcePause(name_);
    } else if (const int now = state(); now == AL_INITIAL || now == AL_PAUSED) {
        // In any other state, this would start it again.
        alSourcePlay(name_);
    }
}

bool Source::hasEnded() const {
    return state() == AL_STOPPED;
}

double Source::seconds() const {
    float seconds = 0;
    alGetSourcef(name_, AL_SEC_OFFSET, &seconds);
    return seconds;
}

int Source::state() const {
    ALint state = AL_STOPPED;
    alGetSourcei(name_, AL_SOURCE_STATE, &state);
    return state;
}

void placeListener(const Listener& listener) {
    const Vec2 ahead = {std::sin(listener.heading), std::cos(listener.heading)};
    const float level = std::cos(listener.pitch);
    const float rise = std::sin(listener.pitch);
    const Vec3 forward = atHeight(ahead * level, rise);
    const Vec3 up = atHeight(ahead * -rise, level);
    const std::array orientation{forward.x, forward.y, forward.z, up.x, up.y, up.z};
    alListener3f(AL_POSITION, listener.position.x, listener.position.y, listener.position.z);
    alListenerfv(AL_ORIENTATION, orientation.data());
}

void setListenerGain(float gain) {
    alListenerf(AL_GAIN, gain);
}

} // namespace populace::audio
