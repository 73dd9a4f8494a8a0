#pragma once

#include "asset/asset.h"
#include "core/maths.h"
#include "core/random.h"

// Building blocks for synthesising the stock sounds. Times are in seconds, and pitches in hertz.

namespace populace::audio {

using Signal = std::vector<float>;

constexpr float sampleRate = 44'100;

Signal silentSignal(float seconds);
/// Fades both ends to zero, so that neither clicks.
Signal tapered(Signal signal);
/// Mixes `part` into a signal. What runs past the end wraps to the start, which makes a loop
/// seamless.
void mixInto(Signal& to, const Signal& part, float at, float gain = 1);
/// Scaled so that its loudest sample is `peak` of full scale.
Sound toSound(const Signal& signal, float peak);

/// Calls `shape` with the time of each sample in turn.
Signal sampled(float seconds, auto shape) {
    Signal signal = silentSignal(seconds);
    for (std::size_t i = 0; i < signal.size(); ++i) {
        signal[i] = shape(static_cast<float>(i) / sampleRate);
    }
    return signal;
}

Signal note(float seconds, auto shape) {
    return tapered(sampled(seconds, shape));
}

/// Exponential decay from 1, by a factor of e in each `decayTime`.
inline float decay(float time, float decayTime) {
    return std::exp(-time / decayTime);
}

/// Rises from 0 to 1 and falls back, as `share` goes from 0 to 1.
inline float halfSine(float share) {
    return sine(pi * std::clamp(share, 0.F, 1.F));
}

class Oscillator {
public:
    float sineWave(float pitch) { return sine(2 * pi * advance(pitch)); }
    /// A sawtooth, with its edge rounded so that it does not alias.
    float sawtooth(float pitch);

private:
    float advance(float pitch) {
        phase_ += static_cast<double>(pitch) / sampleRate;
        phase_ -= phase_ >= 1 ? 1 : 0;
        return static_cast<float>(phase_);
    }

    double phase_ = 0;
};

class Noise {
public:
    explicit Noise(Random random) : random_(random) {}
    explicit Noise(std::string_view name) : random_(Random()[name]) {}
    float operator()() { return random_[drawn_++].between(-1, 1); }

private:
    Random random_;
    std::uint64_t drawn_ = 0;
};

/// Passes a band whose width is `centre / quality`. The centre may change from sample to sample.
class BandPassFilter {
public:
    float operator()(float input, float centre, float quality);

private:
    float centre_ = 0;
    float step_ = 0;
    float band_ = 0;
    float low_ = 0;
};

/// A tone that drops to `pitch` as it dies, like a drum's skin.
Signal thump(float pitch, float decayTime);
/// A burst of noise around a pitch.
Signal noiseBurst(float centre, float quality, float decayTime);

} // namespace populace::audio
