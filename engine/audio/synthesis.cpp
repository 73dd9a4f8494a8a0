#include "audio/synthesis.h"

namespace populace::audio {
namespace {

std::size_t samplesIn(float seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sampleRate));
}

void easeIn(auto sample, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i, ++sample) {
        *sample *= square(arch(0.5F * static_cast<float>(i) / static_cast<float>(count)));
    }
}

} // namespace

Signal rest(float seconds) {
    return Signal(samplesIn(seconds));
}

Signal tapered(Signal signal) {
    easeIn(signal.begin(), std::min(samplesIn(0.0015F), signal.size()));
    easeIn(signal.rbegin(), std::min(samplesIn(0.05F), signal.size() / 4));
    return signal;
}

void add(Signal& to, const Signal& part, float at, float gain) {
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

float Oscillator::buzz(float pitch) {
    const float step = pitch / sampleRate;
    const float turn = advance(pitch);
    return 2 * turn - 1 + square(std::max(1 - turn / step, 0.F)) -
           square(std::max(1 - (1 - turn) / step, 0.F));
}

// A state-variable filter with trapezoidal integrators, which stays stable as it is swept.
float Resonance::operator()(float input, float centre, float sharpness) {
    if (centre != centre_) {
        centre_ = centre;
        step_ = std::tan(pi * centre / sampleRate);
    }
    const float damping = 1 / sharpness;
    const float band = (band_ + step_ * (input - low_)) / (1 + step_ * (step_ + damping));
    band_ = 2 * band - band_;
    low_ += 2 * step_ * band;
    return damping * band;
}

Signal thump(float pitch, float life) {
    Oscillator skin;
    return note(5 * life, [&](float time) {
        return skin.tone(pitch * (1 + decay(time, life / 2))) * decay(time, life);
    });
}

Signal scuff(float centre, float sharpness, float life) {
    Noise noise(Random(static_cast<std::uint64_t>(centre))["scuff"]);
    Resonance first;
    Resonance second;
    return note(5 * life, [&](float time) {
        return second(first(noise(), centre, sharpness), centre, sharpness) * decay(time, life);
    });
}

} // namespace populace::audio
