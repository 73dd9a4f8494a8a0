#include "audio/device.h"

#include "audio/silenced_stderr.h"
#include "core/language.h"

#include <AL/alext.h>

#include <array>
#include <cmath>

namespace populace::audio {
namespace {

constexpr int loopbackRate = 44'100;

} // namespace

struct Device::Handles {
    struct Close {
        void operator()(ALCdevice* device) const { alcCloseDevice(device); }
        void operator()(ALCcontext* context) const { alcDestroyContext(context); }
    };

    std::unique_ptr<ALCdevice, Close> device;
    std::unique_ptr<ALCcontext, Close> context;
    bool loopback = false;

    bool open(ALCdevice* opened, const ALCint* attributes) {
        device.reset(opened);
        context.reset(device ? alcCreateContext(opened, attributes) : nullptr);
        return context != nullptr;
    }
};

Result<Device> Device::openDefault() {
    const SilencedStderr silencedStderr;
    // The limiter keeps a crowd of loud voices from clipping.
    constexpr std::array attributes{ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};
    auto handles = std::make_shared<Handles>();
    if (!handles->open(alcOpenDevice(nullptr), attributes.data())) {
        return error(say("no sound device could be opened; check the system's sound settings"));
    }
    return Device(std::move(handles));
}

Result<Device> Device::openLoopback() {
    const SilencedStderr silencedStderr;
    constexpr std::array attributes{ALC_OUTPUT_LIMITER_SOFT,
                                    ALC_TRUE,
                                    ALC_FREQUENCY,
                                    loopbackRate,
                                    ALC_FORMAT_CHANNELS_SOFT,
                                    ALC_STEREO_SOFT,
                                    ALC_FORMAT_TYPE_SOFT,
                                    ALC_FLOAT_SOFT,
                                    0};
    auto handles = std::make_shared<Handles>();
    handles->loopback = true;
    if (!handles->open(alcLoopbackOpenDeviceSOFT(nullptr), attributes.data())) {
        return error(say("OpenAL cannot mix into memory; use OpenAL Soft 1.19 or later"));
    }
    return Device(std::move(handles));
}

Device::ContextScope::ContextScope(const Device& device) {
    alcSetThreadContext(device.handles_->context.get());
}

Device::ContextScope::~ContextScope() {
    alcSetThreadContext(nullptr);
}

bool Device::isConnected() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(handles_->device.get(), ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

double Device::seconds() const {
    ALCint64SOFT nanoseconds = 0;
    alcGetInteger64vSOFT(handles_->device.get(), ALC_DEVICE_CLOCK_SOFT, 1, &nanoseconds);
    return static_cast<double>(nanoseconds) * 1e-9;
}

std::vector<float> Device::render(double seconds) {
    const auto pairs = static_cast<ALCsizei>(std::lround(seconds * loopbackRate));
    if (!handles_->loopback || pairs <= 0) {
        return {};
    }
    std::vector<float> samples(2 * static_cast<std::size_t>(pairs));
    alcRenderSamplesSOFT(handles_->device.get(), samples.data(), pairs);
    return samples;
}

} // namespace populace::audio
