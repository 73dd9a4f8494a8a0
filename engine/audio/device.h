#pragma once

#include "core/result.h"

#include <memory>

namespace populace::audio {

/// An open OpenAL device and its context.
class Device {
public:
    static Result<Device> openDefault();
    static Result<Device> openLoopback();

    /// Directs this thread's OpenAL calls to the device for its lifetime, so that several devices
    /// can be open at once.
    class ContextScope {
    public:
        explicit ContextScope(const Device& device);
        ContextScope(const ContextScope&) = delete;
        ContextScope& operator=(const ContextScope&) = delete;
        ~ContextScope();
    };

    /// False for good once it has been unplugged, or its sound server has stopped.
    bool isConnected() const;
    /// The device's clock: how many seconds it has mixed so far.
    double seconds() const;
    /// Mixes this many seconds into memory. Returns nothing unless it is a loopback device.
    std::vector<float> render(double seconds);

private:
    struct Handles;
    explicit Device(std::shared_ptr<Handles> handles) : handles_(std::move(handles)) {}

    std::shared_ptr<Handles> handles_;
};

} // namespace populace::audio
