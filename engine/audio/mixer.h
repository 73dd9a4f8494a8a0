#pragma once

#include "asset/asset.h"
#include "core/maths.h"

#include <chrono>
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
    /// The playback position, not wrapped to the sound's length: time multiplied by `pitch`. The
    /// loop starts there whenever it gains a source, and jumps there after a large drift. While
    /// this number does not change, the loop runs freely.
    double seconds = 0;
};

/// The 3D audio mixer: plays voices from their positions around a listener. When too many are in
/// range, only the nearest play. One thread at a time may use it.
class Mixer {
public:
    static constexpr std::size_t maxVoices = 32;

    /// Opens the default device. If there is none, `deviceError()` says why, and every call still
    /// works, silently.
    Mixer();
    /// Mixes into memory, for tests.
    static Mixer loopback();
    Mixer(Mixer&& other) noexcept;
    Mixer& operator=(Mixer&& other) noexcept;
    ~Mixer();

    const std::optional<std::string>& deviceError() const { return deviceError_; }

    /// Starts at the next `update`, and plays once.
    void play(Voice voice);
    /// Call once a frame. If the device has gone, or there was none, it tries to open the default
    /// one again every few seconds.
    void update(const Listener& listener, std::span<const Loop> loops);
    /// While paused, every voice holds its position, and new ones wait at their start.
    void setPaused(bool paused);
    /// From 0 to 1.
    void setVolume(float volume);
    /// Loopback only: interleaved stereo samples at 44,100 Hz.
    std::vector<float> render(double seconds);

private:
    struct Playback;
    explicit Mixer(bool intoMemory);
    void open();

    std::unique_ptr<Playback> playback_; ///< Null while there is no device.
    std::optional<std::string> deviceError_;
    std::chrono::steady_clock::time_point nextAttempt_;
    bool intoMemory_;
    bool paused_ = false;
    float volume_ = 1;
};

} // namespace populace
