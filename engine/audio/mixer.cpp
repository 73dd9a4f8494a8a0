#include "audio/mixer.h"

#include "audio/device.h"
#include "audio/voice_pool.h"

namespace populace {

using audio::Device;

struct Mixer::Playback {
    explicit Playback(Device opened) : device(std::move(opened)) {}
    ~Playback() {
        const Device::ContextScope use(device);
        channels.reset();
    }

    Device device;
    std::unique_ptr<audio::VoicePool> channels = std::make_unique<audio::VoicePool>();
};

Mixer::Mixer() : Mixer(false) {}

Mixer Mixer::loopback() {
    return Mixer(true);
}

Mixer::Mixer(bool intoMemory) : intoMemory_(intoMemory) {
    open();
}

void Mixer::open() {
    constexpr std::chrono::seconds retryInterval(2);
    Result<Device> device = intoMemory_ ? Device::openLoopback() : Device::openDefault();
    nextAttempt_ = std::chrono::steady_clock::now() + retryInterval;
    if (!device) {
        deviceError_ = device.diagnostics().front().message;
        return;
    }
    deviceError_.reset();
    playback_ = std::make_unique<Playback>(*std::move(device));
    setPaused(paused_);
    setVolume(volume_);
}

Mixer::Mixer(Mixer&& other) noexcept = default;
Mixer& Mixer::operator=(Mixer&& other) noexcept = default;
Mixer::~Mixer() = default;

void Mixer::play(Voice voice) {
    if (playback_) {
        playback_->channels->play(std::move(voice));
    }
}

void Mixer::update(const Listener& listener, std::span<const Loop> loops) {
    if (playback_ && !playback_->device.isConnected()) {
        playback_.reset();
    }
    if (!playback_ && std::chrono::steady_clock::now() >= nextAttempt_) {
        open();
    }
    if (playback_) {
        const Device::ContextScope use(playback_->device);
        audio::placeListener(listener);
        playback_->channels->update(listener.position, loops, playback_->device.seconds());
    }
}

void Mixer::setPaused(bool paused) {
    paused_ = paused;
    if (playback_) {
        const Device::ContextScope use(playback_->device);
        playback_->channels->setPaused(paused);
    }
}

void Mixer::setVolume(float volume) {
    volume_ = volume;
    if (playback_) {
        const Device::ContextScope use(playback_->device);
        audio::setListenerGain(volume > 0 ? std::min(volume, 1.F) : 0);
    }
}

std::vector<float> Mixer::render(double seconds) {
    return playback_ ? playback_->device.render(seconds) : std::vector<float>();
}

} // namespace populace
