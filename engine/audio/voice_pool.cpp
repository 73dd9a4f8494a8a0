#include "audio/voice_pool.h"

#include <tuple>

namespace populace::audio {
namespace {

/// Longer than the block that a device mixes at a time.
constexpr double fadeSeconds = 0.1;
constexpr std::size_t maxFading = 2 * Mixer::maxVoices;
/// In seconds. Less than this is only jitter between frames, ticks and the device.
constexpr double maxLoopDrift = 0.25;

/// Also false when any of the numbers is NaN.
bool isAudible(const Voice& voice, float distanceSquared) {
    return distanceSquared < square(voice.range) && voice.range > 0 && voice.gain > 0 &&
           voice.pitch > 0 && voice.sound && voice.sound->seconds() > 0;
}

/// Distance attenuation: it falls roughly as real sound does, to half at a sixth of the range, but
/// reaches zero at the range.
float gainAt(const Voice& voice, float distance) {
    const float share = std::min(distance / voice.range, 1.F);
    return voice.gain * (1 - square(share)) / (1 + 6 * share);
}

double loopOffset(const Loop& loop) {
    const double loopLength = loop.voice.sound->seconds();
    const double rest = std::isfinite(loop.seconds) ? std::fmod(loop.seconds, loopLength) : 0;
    return rest < 0 ? rest + loopLength : rest;
}

bool hasDrifted(const Source& source, const Loop& loop) {
    const double drift =
        std::remainder(source.seconds() - loop.seconds, loop.voice.sound->seconds());
    return std::abs(drift) > maxLoopDrift;
}

} // namespace

void VoicePool::update(const Vec3& listenerPosition, std::span<const Loop> loops, double now) {
    dropFinished(now);
    selectNearest(listenerPosition, loops);

    std::vector<Channel> started;
    for (const Candidate& candidate : candidates_) {
        Channel* channel = candidate.loop ? channelInSync(*candidate.loop) : candidate.channel;
        if (channel == nullptr) {
            started.push_back(start(candidate));
            continue;
        }
        channel->kept = true;
        if (candidate.loop) {
            channel->voice = candidate.loop->voice;
            channel->seconds = candidate.loop->seconds;
        }
    }
    waiting_.clear();
    fadeOutDropped(now);
    std::ranges::move(started, std::back_inserter(channels_));

    for (Channel& channel : channels_) {
        const Voice& voice = channel.voice;
        channel.source.place(voice.position,
                             gainAt(voice, glm::distance(voice.position, listenerPosition)),
                             voice.pitch);
        channel.source.setPaused(paused_);
    }
}

void VoicePool::setPaused(bool paused) {
    paused_ = paused;
    for (Channel& channel : channels_) {
        channel.source.setPaused(paused);
    }
}

void VoicePool::dropFinished(double now) {
    std::erase_if(channels_, [](const Channel& channel) { return channel.source.hasEnded(); });
    while (!fading_.empty() && (fading_.front().until <= now || fading_.size() > maxFading)) {
        fading_.pop_front();
    }
    // This comes before any look-up, because a new sound may have the address of a dead one.
    std::erase_if(uploads_, [](const auto& entry) { return entry.second.sound.expired(); });
}

void VoicePool::selectNearest(const Vec3& listenerPosition, std::span<const Loop> loops) {
    candidates_.clear();
    const auto consider = [&](Candidate candidate) {
        candidate.distanceSquared = lengthSquared(candidate.voice->position - listenerPosition);
        if (isAudible(*candidate.voice, candidate.distanceSquared)) {
            candidates_.push_back(candidate);
        }
    };
    for (Channel& channel : channels_) {
        channel.kept = false;
        if (!channel.key) {
            consider({.voice = &channel.voice, .channel = &channel});
        }
    }
    for (const Voice& voice : waiting_) {
        consider({.order = 1, .voice = &voice});
    }
    for (const Loop& loop : loops) {
        consider({.order = loop.key, .voice = &loop.voice, .loop = &loop});
    }
    if (candidates_.size() > Mixer::maxVoices) {
        std::ranges::nth_element(candidates_, candidates_.begin() + Mixer::maxVoices, {},
                                 [](const Candidate& candidate) {
                                     return std::tuple(candidate.distanceSquared, !candidate.loop,
                                                       candidate.order);
                                 });
        candidates_.resize(Mixer::maxVoices);
    }
}

/// A loop that has drifted gets a new channel, and so crossfades to the right position.
VoicePool::Channel* VoicePool::channelInSync(const Loop& loop) {
    const auto found = std::ranges::find_if(channels_, [&](const Channel& channel) {
        return channel.key == loop.key && channel.voice.sound == loop.voice.sound && !channel.kept;
    });
    if (found == channels_.end() ||
        (found->seconds != loop.seconds && hasDrifted(found->source, loop))) {
        return nullptr;
    }
    return &*found;
}

VoicePool::Channel VoicePool::start(const Candidate& candidate) {
    const Voice& voice = *candidate.voice;
    const Buffer& buffer =
        uploads_.try_emplace(voice.sound.get(), voice.sound).first->second.buffer;
    if (candidate.loop == nullptr) {
        return {Source(buffer, false, 0), voice};
    }
    const Loop& loop = *candidate.loop;
    return {Source(buffer, true, loopOffset(loop)), voice, loop.key, loop.seconds};
}

void VoicePool::fadeOutDropped(double now) {
    for (Channel& channel : channels_) {
        if (!channel.kept) {
            channel.source.mute();
            fading_.push_back({std::move(channel), now + fadeSeconds});
        }
    }
    std::erase_if(channels_, [](const Channel& channel) { return !channel.kept; });
}

} // namespace populace::audio
