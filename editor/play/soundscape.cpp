#include "play/soundscape.h"

#include "audio/stock_sounds.h"

#include <utility>

namespace populace {
namespace {

// How far each kind of sound carries, in metres.
constexpr float footstepRange = 12;
constexpr float voiceRange = 22;
constexpr float talkRange = 9;
constexpr float musicRange = 25;
constexpr float emitterRange = 25; ///< At a loudness of 1.

/// People talk among themselves more softly than they call out.
constexpr float talkGain = 0.35F;

std::shared_ptr<const Sound> soundOf(const std::string& id, const Assets& assets,
                                     StockSound otherwise) {
    const auto found = assets.find(id);
    return found == assets.end()
               ? stockSound(otherwise)
               : std::shared_ptr<const Sound>(found->second, &found->second->sound);
}

StockSound footstepSoundOf(const Profile& profile) {
    const Form form = profile.form();
    return form == Form::Humanoid                   ? StockSound::Footstep
           : form == Form::Fish                     ? StockSound::Bubble
           : profile.body.travel == Locomotion::Fly ? StockSound::WingBeat
                                                    : StockSound::Pawstep;
}

/// `cries` is whether the sound is the first of a reaction.
StockSound voiceOf(const Profile& profile, const Figure& figure, bool cries) {
    constexpr std::array voices{StockSound::Speech, StockSound::Bark, StockSound::Chirp,
                                StockSound::Bubble};
    constexpr std::array byFeeling{StockSound::Yelp, StockSound::Grunt, StockSound::Speech,
                                   StockSound::Hello, StockSound::Coo};
    return profile.form() == Form::Humanoid && cries
               ? byFeeling.at(static_cast<std::size_t>(figure.feeling))
               : voices.at(static_cast<std::size_t>(profile.form()));
}

/// Small people speak higher, and each has a voice of its own.
float pitchOf(const Profile& profile) {
    const float size =
        profile.form() == Form::Humanoid ? std::sqrt(Body().height / profile.body.stature()) : 1;
    return std::clamp(size * Random()[profile.originalId()].between(0.85F, 1.25F), 0.5F, 2.F);
}

/// The clip's music takes priority over the performer's.
Loop musicOf(const DisplayState& display, Inhabitant one, RetargetCache& retargetCache,
             const Assets& assets) {
    const Profile& profile = display.roster[one];
    const Mocap* mocap = retargetCache.clips().mocap(profile.clip);
    const ClipPerformance show = mocap != nullptr && !mocap->show.music.empty()
                                     ? mocap->show
                                     : ClipPerformance{.music = profile.style->sounds.music};
    const StockSound stock =
        profile.dance == Dance::Sway ? StockSound::SwayMusic : StockSound::JigMusic;
    return {one,
            {soundOf(show.music, assets, stock), display.eyesOf(one), 0.7F, 1, musicRange},
            show.musicOffset +
                std::max(display.seconds - secondsAt(display.figures[one].actionBegan), 0.0)};
}

void muffle(Voice& voice, const Listener& listener, const Scenery& scenery) {
    const Vec3 offTheFloor(0, 0.2F, 0);
    if (glm::distance(voice.position, listener.position) < voice.range) {
        voice.gain *= scenery.soundTransmission(voice.position + offTheFloor, listener.position);
    }
}

} // namespace

Soundscape::Soundscape(Mixer mixer) : mixer_(std::move(mixer)) {
    // These two are synthesised up front, since doing it later would drop a frame.
    stockSound(StockSound::Bell);
    stockSound(StockSound::Water);
}

void Soundscape::update(const DisplayState& display, const Animator& animator,
                        RetargetCache& retargetCache, const Listener& listener,
                        std::span<const Emitter> emitters, const Assets& assets,
                        const Scenery& scenery) {
    const AnimationSelector animationSelector(display);
    std::vector<Loop> loops;
    heard_.resize(display.figures.size());
    for (Inhabitant one = 0; one < display.figures.size(); ++one) {
        const Figure& figure = display.figures[one];
        if (figure.mode != Mode::Absent &&
            lengthSquared(figure.position - listener.position) < square(musicRange)) {
            playSoundsOf(display, animationSelector, one, animator.phaseOf(one), assets);
            if (isShowing(display, one)) {
                loops.push_back(musicOf(display, one, retargetCache, assets));
            }
        }
    }
    for (const Emitter& emitter : emitters) {
        playSoundsOf(emitter, display.seconds, assets, loops);
    }
    seconds_ = display.seconds;
    for (Voice& voice : std::exchange(started_, {})) {
        muffle(voice, listener, scenery);
        mixer_.play(std::move(voice));
    }
    for (Loop& loop : loops) {
        muffle(loop.voice, listener, scenery);
    }
    mixer_.update(listener, loops);
}

void Soundscape::playSoundsOf(const DisplayState& display,
                              const AnimationSelector& animationSelector, Inhabitant one,
                              float phase, const Assets& assets) {
    const Figure& figure = display.figures[one];
    const Profile& profile = display.roster[one];
    const Sounds& own = profile.style->sounds;
    SoundState& heard = heard_[one];
    const float speed = glm::length(figure.velocity);
    const int step = phase < 0.5F ? 0 : 1;
    if (std::exchange(heard.step, step) != step && speed > 0.15F &&
        (step == 0 || profile.body.travel == Locomotion::Walk) && !figure.landed) {
        const float gain =
            std::min(0.15F + 0.15F * speed, 0.8F) * std::min(profile.body.stature(), 1.F);
        started_.push_back({soundOf(own.footstep, assets, footstepSoundOf(profile)),
                            figure.position, gain, pitchOf(profile) * (step == 0 ? 1 : 0.94F),
                            footstepRange});
    }
    if (const auto speech = animationSelector.speechOf(one);
        std::exchange(heard.speech, speech) != speech && speech) {
        started_.push_back(
            {soundOf(own.voice, assets,
                     voiceOf(profile, figure, speech == secondsAt(figure.reactionBegan))),
             display.eyesOf(one), figure.talks ? talkGain : 0.9F,
             own.voice.empty() ? pitchOf(profile) : 1, figure.talks ? talkRange : voiceRange});
    }
    const auto gesturing = animationSelector.gestureOf(one);
    const bool claps =
        gesturing && gesturing->gesture == Gesture::Clap && profile.form() == Form::Humanoid;
    const int count =
        claps ? static_cast<int>((display.seconds - gesturing->began) * clapsPerSecond) : 0;
    if (std::exchange(heard.claps, count) < count) {
        started_.push_back({stockSound(StockSound::Clap), display.eyesOf(one), 0.5F,
                            pitchOf(profile), voiceRange});
    }
}

void Soundscape::playSoundsOf(const Emitter& emitter, double seconds, const Assets& assets,
                              std::vector<Loop>& loops) {
    constexpr std::array stock{StockSound::Bell, StockSound::Water, StockSound::Hum,
                               StockSound::Chirp, StockSound::Bell};
    const Voice voice{soundOf(emitter.noise == Noise::Recording ? emitter.sound : "", assets,
                              stock.at(static_cast<std::size_t>(emitter.noise))),
                      emitter.position, std::min(std::sqrt(emitter.loudness), 1.F), 1,
                      emitterRange * std::sqrt(std::max(emitter.loudness, 0.3F))};
    const double pause = secondsAt(ticksIn(emitter.pause));
    const double sounded = std::fmod(seconds, pause + secondsAt(ticksIn(emitter.lasts))) - pause;
    if (emitter.noise == Noise::Bell ||
        emitter.noise == Noise::Birdsong) { // These are one-shots, repeated at an interval.
        const double interval = emitter.noise == Noise::Bell ? 2 : 0.7;
        if (sounded >= 0 && std::fmod(sounded, interval) < seconds - seconds_) {
            started_.push_back(voice);
        }
    } else if (sounded >= 0) {
        loops.push_back({Random()[emitter.id].bits(), voice, pause > 0 ? sounded : seconds});
    }
}

} // namespace populace
