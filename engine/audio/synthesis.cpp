#include "audio/synthesis.h"

namespace populace::audio {
namespace {

std::size_t samplesIn(float seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sampleRate));
}

void easeIn(auto sample, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i, ++sample) {
        *sample *= square(halfSine(0.5F * static_cast<float>(i) / static_cast<float>(count)));
    }
}

} // namespace

Signal silentSignal(float seconds) {
    return Signal(samplesIn(seconds));
}

Signal tapered(Signal signal) {
    easeIn(signal.begin(), std::min(samplesIn(0.0015F), signal.size()));
    easeIn(signal.rbegin(), std::min(samplesIn(0.05F), signal.size() / 4));
    return signal;
}

void mixInto(Signal& to, const Signal& part, float at, float gain) {
    std::size_t place = samplesIn(at) % to.size();
    for (const float sample : part) {
        to[place] += gain * sample;
        place = place + 1 == to.size() ? 0 : place + 1;
    }
}

Sound toSound(const Signal& signal, float peak) {
    const auto [least, most] = std::ranges::minmax(signal);
    const float scale = 32767 * peak / std::max({-least, most, tiny});
    Sound sound{.rate = static_cast<std::uint32_t>(sampleRate)};
    sound.samples.reserve(signal.size());
    for (const float sample : signal) {
        sound.samples.push_back(static_cast<std::int16_t>(std::lrint(sample * scale)));
    }
    return sound;
}

float Oscillator::sawtooth(float pitch) {
    const float step = pitch / sampleRate;
    const float phase = advance(pitch);
    return 2 * phase - 1 + square(std::max(1 - phase / step, 0.F)) -
           square(std::max(1 - (1 - phase) / step, 0.F));
}

// A state-variable filter with trapezoidal integrators, which stays stable as it is swept.
float BandPassFilter::operator()(float input, float centre, float quality) {
    if (centre != centre_) {
        centre_ = centre;
        step_ = std::tan(pi * centre / sampleRate);
    }
    const float damping = 1 / quality;
    const float band = (band_ + step_ * (input - low_)) / (1 + step_ * (step_ + damping));
    band_ = 2 * band - band_;
    low_ += 2 * step_ * band;
    return damping * band;
}

Signal thump(float pitch, float decayTime) {
    Oscillator skin;
    return note(5 * decayTime, [&](float time) {
        return skin.sineWave(pitch * (1 + decay(time, decayTime / 2))) * decay(time, decayTime);
    });
}

Signal noiseBurst(float centre, float quality, float decayTime) {
    Noise noise(Random(static_cast<std::uint64_t>(centre))["scuff"]);
    BandPassFilter first;
    BandPassFilter second;
    return note(5 * decayTime, [&](float time) {
        return second(first(noise(), centre, quality), centre, quality) * decay(time, decayTime);
    });
}

} // namespace populace::audio
