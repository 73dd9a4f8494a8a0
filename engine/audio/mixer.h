#pragma once

#include "asset/asset.h"
#include "core/maths.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace populace {

struct Listener {
    Vec3 position{0};
    float heading = 0; ///< Radians. At 0 it faces +Z, with +X on its left.
    float pitch = 0;   ///< Radians above the horizon.
};

struct Voice {
    std::shared_ptr<const Sound> sound;
    Vec3 position{0};
    float gain = 1;
    float pitch = 1;  ///< The playback rate.
    float range = 30; ///< Metres at which it has faded to true silence.
};

/// A voice that loops for as long as it is named in every `update`.
struct Loop {
    std::uint64_t key = 0;
    Voice voice;
    /// How far into the sound it is, laps included: time multiplied by `pitch`. It starts there
    /// whenever it gains a source, and jumps there after a big drift. While this number stands
    /// still, the loop runs free.
    double seconds = 0;
};

/// Plays voices from their places around a listener. When too many are in reach, the nearest
/// sound. One thread at a time may use it.
class Mixer {
public:
    static constexpr std::size_t maxVoices = 32;

    /// On the default device. With none, `deviceError()` says why, and every call still works,
    /// silently.
    Mixer();
    /// Into memory, for tests.
    static Mixer loopback();
    Mixer(Mixer&& other) noexcept;
    Mixer& operator=(Mixer&& other) noexcept;
    ~Mixer();

    const std::optional<std::string>& deviceError() const { return deviceError_; }

    /// Starts at the next `update`, and plays once.
    void play(Voice voice);
    /// Once for each picture.
    void update(const Listener& listener, std::span<const Loop> loops);
    /// Every voice waits where it is, and new ones wait at their start.
    void setPaused(bool paused);
    /// From 0 to 1.
    void setVolume(float volume);
    /// Loopback only: left and right samples in turn, at 44,100 a second.
    std::vector<float> render(double seconds);

private:
    struct Playback;
    explicit Mixer(bool intoMemory);

    std::unique_ptr<Playback> playback_; ///< Null while there is silence.
    std::optional<std::string> deviceError_;
};

} // namespace populace
