#pragma once

#include "audio/source.h"

#include <deque>
#include <map>

namespace populace::audio {

/// Voice management: decides which voices get an OpenAL source. Like the sources, it may be used
/// only under a `Device::Use`.
class VoicePool {
public:
    void play(Voice voice) { waiting_.push_back(std::move(voice)); }
    /// `now` is the device's clock.
    void update(const Vec3& listenerPosition, std::span<const Loop> loops, double now);
    void setPaused(bool paused);

private:
    struct Channel {
        Source source;
        Voice voice;
        std::optional<std::uint64_t> key; ///< Loops only.
        double seconds = 0;               ///< Its loop's position at the last update.
        bool kept = true;
    };
    /// A voice that is in range. A one-shot has no `loop`, and has a `channel` if it has begun.
    struct Candidate {
        float distanceSquared = 0;
        std::uint64_t order = 0; ///< Breaks ties the same way in every update.
        const Voice* voice = nullptr;
        const Loop* loop = nullptr;
        Channel* channel = nullptr;
    };
    /// Muted, but not yet stopped, since stopping in mid-wave clicks.
    struct Fading {
        Channel channel;
        double until = 0;
    };
    struct Upload {
        explicit Upload(const std::shared_ptr<const Sound>& from) : sound(from), buffer(*from) {}
        std::weak_ptr<const Sound> sound;
        Buffer buffer;
    };

    void dropFinished(double now);
    void selectNearest(const Vec3& listenerPosition, std::span<const Loop> loops);
    Channel* channelInSync(const Loop& loop);
    Channel start(const Candidate& candidate);
    void fadeOutDropped(double now);

    std::map<const Sound*, Upload> uploads_; ///< First, so that it outlives the sources.
    std::vector<Channel> channels_;
    std::deque<Fading> fading_;
    std::vector<Voice> waiting_;
    std::vector<Candidate> candidates_; ///< Valid only within an update.
    bool paused_ = false;
};

} // namespace populace::audio
