#include "audio/vocal_sounds.h"

#include "audio/synthesis.h"

namespace populace::audio {
namespace {

/// The three lowest formant frequencies of the vocal tract.
using Formants = Vec3;

constexpr Formants ah{800, 1250, 2750};
constexpr Formants eh{560, 1900, 2650};
constexpr Formants ee{330, 2350, 3050};
constexpr Formants oh{500, 880, 2650};
constexpr Formants oo{340, 800, 2450};
// The formants that a syllable starts from, after the lips or the tongue have closed the mouth.
constexpr Formants lips{260, 750, 2250};
constexpr Formants tongue{260, 1750, 2700};

class FormantVoice {
public:
    /// `breath` is the share of noise in the voice.
    float operator()(float pitch, const Formants& mouth, float breath) {
        const float air = glm::mix(cords_.sawtooth(pitch), noise_(), breath);
        // Alternate signs keep neighbouring formants from cancelling between their peaks.
        return first_(air, mouth.x, 5) - 0.9F * second_(air, mouth.y, 9) +
               0.4F * third_(air, mouth.z, 12);
    }

private:
    Oscillator cords_;
    Noise noise_{"breath"};
    BandPassFilter first_;
    BandPassFilter second_;
    BandPassFilter third_;
};

struct Syllable {
    float at;
    float seconds;
    Formants consonant;
    Formants vowel;
    float firstPitch;
    float lastPitch;
    float stress;
};

Signal renderSyllable(const Syllable& syllable) {
    FormantVoice formantVoice;
    return note(syllable.seconds, [&](float time) {
        const float share = time / syllable.seconds;
        const float opening = glm::smoothstep(0.F, 0.06F, time);
        const float pitch = glm::mix(syllable.firstPitch, syllable.lastPitch, share) *
                            (1 + 0.03F * halfSine(share));
        return formantVoice(pitch, glm::mix(syllable.consonant, syllable.vowel, opening), 0.08F) *
               std::sqrt(std::abs(halfSine(share)));
    });
}

Signal whistle(float seconds, float firstPitch, float lastPitch) {
    Oscillator song;
    Oscillator trill;
    return note(seconds, [&](float time) {
        const float share = time / seconds;
        const float pitch = glm::mix(firstPitch, lastPitch, share) + 450 * halfSine(share);
        return song.sineWave(pitch + 90 * trill.sineWave(70)) * halfSine(share);
    });
}

} // namespace

Sound speech() {
    // "Ba-dee-bo, weh-da-doo?"
    constexpr std::array<Syllable, 6> syllables{{
        {0, 0.19F, lips, ah, 185, 205, 0.9F},
        {0.2F, 0.21F, tongue, ee, 235, 250, 0.8F},
        {0.42F, 0.25F, lips, oh, 210, 170, 0.85F},
        {0.76F, 0.2F, oo, eh, 200, 225, 1},
        {0.97F, 0.17F, tongue, ah, 195, 178, 0.8F},
        {1.15F, 0.34F, tongue, oo, 175, 245, 0.7F},
    }};
    Signal signal = silentSignal(1.5F);
    for (const Syllable& syllable : syllables) {
        mixInto(signal, renderSyllable(syllable), syllable.at, syllable.stress);
    }
    return toSound(signal, 0.7F);
}

Sound coo() {
    // "Ooh-aah!", high and then sinking.
    Signal signal = silentSignal(0.9F);
    mixInto(signal, renderSyllable({0, 0.3F, oo, oo, 260, 400, 1}), 0, 0.8F);
    mixInto(signal, renderSyllable({0, 0.62F, oo, ah, 410, 250, 1}), 0.25F);
    return toSound(signal, 0.75F);
}

Sound hello() {
    Signal signal = silentSignal(0.55F);
    mixInto(signal, renderSyllable({0, 0.16F, eh, eh, 215, 250, 1}), 0, 0.8F);
    mixInto(signal, renderSyllable({0, 0.34F, tongue, oh, 255, 200, 1}), 0.18F);
    return toSound(signal, 0.65F);
}

Sound grunt() {
    // "Hmph", through closed lips.
    return toSound(renderSyllable({0, 0.28F, lips, lips, 175, 115, 1}), 0.6F);
}

Sound yelp() {
    constexpr float seconds = 0.36F;
    FormantVoice formantVoice;
    const auto cry = [&](float time) {
        const float share = time / seconds;
        const float leap = halfSine(std::sqrt(share));
        return formantVoice(310 + 330 * leap, glm::mix(ee, ah, glm::smoothstep(0.F, 0.3F, share)),
                            0.1F) *
               leap;
    };
    return toSound(note(seconds, cry), 0.8F);
}

Sound bark() {
    constexpr float seconds = 0.22F;
    FormantVoice formantVoice;
    Oscillator growl;
    const auto woof = [&](float time) {
        const float jaw = square(halfSine(std::sqrt(time / seconds)));
        const float rough = growl.sineWave(62);
        return formantVoice(190 + 210 * jaw + 18 * rough, glm::mix(oo, ah, jaw), 0.45F) * jaw *
               (1 + 0.3F * rough);
    };
    return toSound(note(seconds, woof), 0.85F);
}

Sound chirp() {
    Signal signal = silentSignal(0.32F);
    mixInto(signal, whistle(0.06F, 2500, 3500), 0, 0.7F);
    mixInto(signal, whistle(0.06F, 2600, 3700), 0.09F, 0.85F);
    mixInto(signal, whistle(0.12F, 3800, 2600), 0.19F);
    return toSound(signal, 0.4F);
}

} // namespace populace::audio
