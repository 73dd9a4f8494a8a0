#include "audio/channels.h"

#include <tuple>

namespace populace::audio {
namespace {

/// Longer than the piece that a device mixes at a time.
constexpr double fadeSeconds = 0.1;
constexpr std::size_t mostFading = 2 * Mixer::mostVoices;
/// Seconds. Less is only the unevenness of pictures, ticks and the device.
constexpr double mostDrift = 0.25;

/// Also false when any of the numbers is NaN.
bool isAudible(const Voice& voice, float distanceSquared) {
    return distanceSquared < square(voice.reach) && voice.reach > 0 && voice.gain > 0 &&
           voice.pitch > 0 && voice.sound && voice.sound->seconds() > 0;
}

/// Falls about as real sound does, to a half at a sixth of the reach, but ends at nothing.
float gainAt(const Voice& voice, float distance) {
    const float share = std::min(distance / voice.reach, 1.F);
    return voice.gain * (1 - square(share)) / (1 + 6 * share);
}

double secondsIntoLap(const Loop& loop) {
    const double lap = loop.voice.sound->seconds();
    const double rest = std::isfinite(loop.seconds) ? std::fmod(loop.seconds, lap) : 0;
    return rest < 0 ? rest + lap : rest;
}

bool hasDrifted(const Source& source, const Loop& loop) {
    const double drift =
        std::remainder(source.seconds() - loop.seconds, loop.voice.sound->seconds());
    return std::abs(drift) > mostDrift;
}

} // namespace

void Channels::update(const Vec3& ear, std::span<const Loop> loops, double now) {
    dropFinished(now);
    claimNearest(ear, loops);

    std::vector<Channel> started;
    for (const Claim& claim : claims_) {
        Channel* channel = claim.loop ? channelInStep(*claim.loop) : claim.channel;
        if (channel == nullptr) {
            started.push_back(start(claim));
            continue;
        }
        channel->kept = true;
        if (claim.loop) {
            channel->voice = claim.loop->voice;
            channel->seconds = claim.loop->seconds;
        }
    }
    waiting_.clear();
    fadeUnkept(now);
    std::ranges::move(started, std::back_inserter(channels_));

    for (Channel& channel : channels_) {
        const Voice& voice = channel.voice;
        channel.source.place(voice.position, gainAt(voice, glm::distance(voice.position, ear)),
                             voice.pitch);
        channel.source.setPaused(paused_);
    }
}

void Channels::setPaused(bool paused) {
    paused_ = paused;
    for (Channel& channel : channels_) {
        channel.source.setPaused(paused);
    }
}

void Channels::dropFinished(double now) {
    std::erase_if(channels_, [](const Channel& channel) { return channel.source.hasEnded(); });
    while (!fading_.empty() && (fading_.front().until <= now || fading_.size() > mostFading)) {
        fading_.pop_front();
    }
    // This comes before any look-up, because a new sound may have the address of a dead one.
    std::erase_if(uploads_, [](const auto& entry) { return entry.second.sound.expired(); });
}

void Channels::claimNearest(const Vec3& ear, std::span<const Loop> loops) {
    claims_.clear();
    const auto consider = [&](Claim claim) {
        claim.distanceSquared = lengthSquared(claim.voice->position - ear);
        if (isAudible(*claim.voice, claim.distanceSquared)) {
            claims_.push_back(claim);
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
    if (claims_.size() > Mixer::mostVoices) {
        std::ranges::nth_element(
            claims_, claims_.begin() + Mixer::mostVoices, {}, [](const Claim& claim) {
                return std::tuple(claim.distanceSquared, !claim.loop, claim.order);
            });
        claims_.resize(Mixer::mostVoices);
    }
}

/// A loop that is out of step gets a new channel, and so fades across to the right place.
Channels::Channel* Channels::channelInStep(const Loop& loop) {
    const auto found = std::ranges::find_if(channels_, [&](const Channel& channel) {
        return channel.key == loop.key && channel.voice.sound == loop.voice.sound && !channel.kept;
    });
    if (found == channels_.end() ||
        (found->seconds != loop.seconds && hasDrifted(found->source, loop))) {
        return nullptr;
    }
    return &*found;
}

Channels::Channel Channels::start(const Claim& claim) {
    const Voice& voice = *claim.voice;
    const Buffer& buffer =
        uploads_.try_emplace(voice.sound.get(), voice.sound).first->second.buffer;
    if (claim.loop == nullptr) {
        return {Source(buffer, false, 0), voice};
    }
    const Loop& loop = *claim.loop;
    return {Source(buffer, true, secondsIntoLap(loop)), voice, loop.key, loop.seconds};
}

void Channels::fadeUnkept(double now) {
    for (Channel& channel : channels_) {
        if (!channel.kept) {
            channel.source.mute();
            fading_.push_back({std::move(channel), now + fadeSeconds});
        }
    }
    std::erase_if(channels_, [](const Channel& channel) { return !channel.kept; });
}

} // namespace populace::audio
