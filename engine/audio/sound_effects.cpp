#include "audio/sound_effects.h"

#include "audio/synthesis.h"

namespace populace::audio {
namespace {

/// A bubble's note rises as it nears the surface, and a small one dies sooner.
Signal bubbleTone(float pitch) {
    const float decayTime = 12 / pitch;
    Oscillator air;
    return note(5 * decayTime, [&](float time) {
        return air.sineWave(pitch * (1 + 0.35F * time / decayTime)) * decay(time, decayTime);
    });
}

/// A swell of noise. Swells that overlap by half add up to a steady rush.
Signal noiseSwell(Random random, float seconds) {
    Noise noise(random["noise"]);
    BandPassFilter first;
    BandPassFilter second;
    const float centre = random["centre"].between(550, 950);
    return sampled(seconds, [&](float time) {
        return second(first(noise(), centre, 0.6F), centre, 0.6F) * halfSine(time / seconds);
    });
}

} // namespace

Sound footstep() {
    Signal signal = silentSignal(0.18F);
    mixInto(signal, thump(105, 0.022F), 0);
    mixInto(signal, noiseBurst(900, 1, 0.014F), 0, 3.5F);
    // The toe follows the heel.
    mixInto(signal, thump(150, 0.012F), 0.055F, 0.3F);
    mixInto(signal, noiseBurst(1900, 0.8F, 0.022F), 0.055F, 0.7F);
    return toSound(signal, 0.6F);
}

Sound pawstep() {
    Signal signal = silentSignal(0.09F);
    mixInto(signal, thump(190, 0.012F), 0);
    mixInto(signal, noiseBurst(1100, 1, 0.014F), 0, 2);
    mixInto(signal, noiseBurst(4200, 3, 0.003F), 0.018F, 1.5F);
    return toSound(signal, 0.4F);
}

Sound wingBeat() {
    constexpr float seconds = 0.22F;
    Noise noise("wing");
    BandPassFilter first;
    BandPassFilter second;
    const auto whoosh = [&](float time) {
        const float stroke = square(halfSine(std::sqrt(time / seconds)));
        const float centre = 280 + 650 * stroke;
        return second(first(noise(), centre, 1.1F), centre, 1.1F) * stroke;
    };
    return toSound(note(seconds, whoosh), 0.5F);
}

Sound bubble() {
    Signal signal = silentSignal(0.2F);
    mixInto(signal, bubbleTone(380), 0);
    mixInto(signal, bubbleTone(720), 0.09F, 0.35F);
    return toSound(signal, 0.55F);
}

Sound clap() {
    Signal signal = silentSignal(0.16F);
    // The fingers land a moment before the palms.
    mixInto(signal, noiseBurst(2300, 1, 0.003F), 0, 0.5F);
    mixInto(signal, noiseBurst(1600, 1.2F, 0.004F), 0.007F, 0.8F);
    mixInto(signal, noiseBurst(1100, 1.8F, 0.016F), 0.014F, 1.6F);
    mixInto(signal, noiseBurst(2600, 0.7F, 0.028F), 0.014F, 0.3F);
    return toSound(signal, 0.8F);
}

Sound bell() {
    struct Partial {
        float ratio;
        float gain;
        float decayTime;
    };
    // The hum, prime, minor third, fifth and octave of a church bell, and the clang above them.
    constexpr std::array<Partial, 9> partials{{{0.5F, 0.35F, 0.8F},
                                               {1, 0.8F, 0.65F},
                                               {1.19F, 0.5F, 0.5F},
                                               {1.51F, 0.2F, 0.35F},
                                               {2, 0.8F, 0.4F},
                                               {2.66F, 0.3F, 0.2F},
                                               {3.01F, 0.3F, 0.16F},
                                               {4.17F, 0.2F, 0.1F},
                                               {5.43F, 0.12F, 0.06F}}};
    constexpr float prime = 587;
    Signal signal = silentSignal(3.2F);
    for (const Partial& partial : partials) {
        // No bell is quite round, so each partial has a twin that beats against it.
        Oscillator one;
        Oscillator twin;
        const float pitch = prime * partial.ratio;
        const auto ring = [&](float time) {
            return (one.sineWave(pitch) + 0.3F * twin.sineWave(pitch * 1.003F)) *
                   decay(time, partial.decayTime);
        };
        mixInto(signal, note(std::min(7 * partial.decayTime, 3.2F), ring), 0, partial.gain);
    }
    mixInto(signal, noiseBurst(3500, 1, 0.004F), 0, 1.5F);
    return toSound(signal, 0.8F);
}

Sound water() {
    constexpr float seconds = 5;
    constexpr unsigned washes = 10;
    constexpr unsigned drops = 200;
    const Random random = Random()["water"];
    Signal signal = silentSignal(seconds);
    for (unsigned i = 0; i < washes; ++i) {
        mixInto(signal, noiseSwell(random["wash"][i], 2 * seconds / washes),
                static_cast<float>(i) * seconds / washes, 0.4F);
    }
    for (unsigned i = 0; i < drops; ++i) {
        const Random drop = random["drop"][i];
        mixInto(signal, bubbleTone(420 + 1900 * square(drop["pitch"].unit())),
                drop["time"].between(0, seconds), 0.04F + 0.3F * square(drop["gain"].unit()));
    }
    return toSound(signal, 0.55F);
}

Sound hum() {
    constexpr float seconds = 2;
    // Pitches and gains. Each fits the loop a whole number of times, and close pairs throb.
    constexpr std::array<std::pair<float, float>, 7> partials{{{110, 1},
                                                               {110.5F, 0.2F},
                                                               {220, 0.6F},
                                                               {221, 0.2F},
                                                               {330, 0.3F},
                                                               {440.5F, 0.14F},
                                                               {660, 0.05F}}};
    Signal signal = silentSignal(seconds);
    for (const auto& partial : partials) {
        Oscillator coil;
        mixInto(signal, sampled(seconds, [&](float) { return coil.sineWave(partial.first); }), 0,
                partial.second);
    }
    return toSound(signal, 0.35F);
}

} // namespace populace::audio
