#include "audio/music.h"

#include "audio/synthesis.h"

#include <span>

namespace populace::audio {
namespace {

constexpr int beats = 8;
constexpr float beatSeconds = stockDanceSeconds / beats;

/// Notes are MIDI keys, where middle C is 60.
constexpr int none = 0;

float pitchOf(int key) {
    return 440 * std::exp2(static_cast<float>(key - 69) / 12);
}

/// Karplus-Strong plucked string: a delay line that is smoothed a little on every pass.
Signal pluck(int key, float decayTime) {
    constexpr float finger = 0.17F; // How far along the string it is pulled.
    const float pitch = pitchOf(key);
    const float loss = decay(1 / pitch, decayTime);
    // The smoothing adds one sample to the trip.
    const float delay = sampleRate / pitch - 1;
    const auto whole = static_cast<std::size_t>(delay);
    const float part = delay - static_cast<float>(whole);

    Signal string = silentSignal(5 * decayTime);
    const auto smoothed = [&](std::size_t i) {
        return (string[i] + 2 * string[i - 1] + string[i - 2]) / 4;
    };
    for (std::size_t i = 0; i < string.size(); ++i) {
        if (i < whole + 3) {
            const float along = glm::fract(static_cast<float>(i) / (delay + 1) + finger / 2);
            string[i] = 2 * std::min(along / finger, (1 - along) / (1 - finger)) - 1;
        } else {
            string[i] = loss * glm::mix(smoothed(i - whole), smoothed(i - whole - 1), part);
        }
    }
    return tapered(std::move(string));
}

/// Spreads the keys evenly over the whole music.
void addStrings(Signal& music, std::span<const int> keys, float decayTime, float gain) {
    const float step = stockDanceSeconds / static_cast<float>(keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (keys[i] != none) {
            mixInto(music, pluck(keys[i], decayTime), step * static_cast<float>(i), gain);
        }
    }
}

/// `late` is each hit's delay after its beat, as a fraction of a beat. Every second hit is lighter.
void addDrumHits(Signal& music, const Signal& stroke, float late, float gain) {
    for (int beat = 0; beat < beats; ++beat) {
        mixInto(music, stroke, (static_cast<float>(beat) + late) * beatSeconds,
                beat % 2 == 0 ? gain : 0.7F * gain);
    }
}

} // namespace

// Two beats each of C, A minor, F and G.
Sound swayMusic() {
    constexpr std::array tune{76, 79, 76, 72, 69, 72, 74, 71};
    constexpr std::array chords{none, 64, none, 67, none, 64, none, 60,
                                none, 65, none, 60, none, 62, none, 67};
    constexpr std::array bass{48, 45, 41, 43};
    Signal music = silentSignal(stockDanceSeconds);
    addStrings(music, tune, 0.32F, 0.8F);
    addStrings(music, chords, 0.25F, 0.3F);
    addStrings(music, bass, 0.45F, 0.6F);
    addDrumHits(music, thump(70, 0.06F), 0, 0.5F);
    return toSound(music, 0.7F);
}

// In D, with three notes to a beat.
Sound jigMusic() {
    constexpr std::array tune{74, 78, 81, 86, 81, 78, 79, 83, 79, 78, 81, 78,
                              74, 78, 81, 83, 81, 79, 78, 76, 74, 76, 73, 69};
    constexpr std::array chords{none, none, 66, none, none, 69, none, none, 67, none, none, 66,
                                none, none, 66, none, none, 67, none, none, 69, none, none, 64};
    constexpr std::array bass{50, 45, 43, 50, 50, 43, 45, 45};
    Signal music = silentSignal(stockDanceSeconds);
    addStrings(music, tune, 0.12F, 0.8F);
    addStrings(music, chords, 0.08F, 0.35F);
    addStrings(music, bass, 0.18F, 0.7F);
    addDrumHits(music, thump(82, 0.05F), 0, 1);
    const Signal rim = noiseBurst(4800, 1, 0.018F);
    addDrumHits(music, rim, 0, 0.9F);
    addDrumHits(music, rim, 2 / 3.F, 0.7F);
    return toSound(music, 0.85F);
}

} // namespace populace::audio
