#pragma once

#include "net/snapshots/census.h"
#include "net/snapshots/difference.h"
#include "net/snapshots/glimpse.h"
#include "session/messages.h"

#include <unordered_map>

namespace populace::net {

/// Chooses what one client is sent of each snapshot, and codes it against what that client has
/// acknowledged.
class SnapshotSender {
public:
    /// For each second of the world's, with every header down to IPv4's.
    static constexpr float bytesPerSecond = 30'000;

    explicit SnapshotSender(std::uint8_t cast = 0) : cast_(cast) {}

    /// What is near `viewpoint` comes first. There is always at least one.
    std::vector<Glimpse> glimpsesOf(const Census& census, const OwnFigure& own, Vec2 viewpoint);
    /// With nothing in it but the client's own body.
    Glimpse bareGlimpse(Tick tick, const OwnFigure& own);
    void take(const Receipt& receipt);
    /// Takes another message off the budget.
    void charge(std::size_t bytes) { credit_ -= static_cast<float>(bytes); }

private:
    struct Candidate {
        float urgency = 0;
        std::uint32_t row = 0;
    };
    struct Update {
        std::uint32_t row = 0;
        std::uint32_t baseline = 0; ///< A sequence, or zero.
        Sighting expected;
        std::size_t bits = 0;
    };
    struct Sent {
        std::uint32_t sequence = 0;
        Tick tick = 0;
        std::vector<std::pair<Key, Sighting>> things;
    };
    struct Baseline {
        std::uint32_t sequence = 0;
        Tick tick = 0;
        Sighting sighting;
    };

    Tick& lastSentOf(Key key);
    std::vector<Candidate> candidatesOf(const Census& census, Vec2 viewpoint);
    Update updateOf(const Census& census, std::uint32_t row) const;
    std::vector<Update> choose(const Census& census, Vec2 viewpoint);

    std::uint8_t cast_;
    std::uint32_t sequence_ = 0;
    std::optional<Tick> paidUntil_;
    float credit_ = 0; ///< In bytes.
    float range_ = 40;
    std::array<std::vector<Tick>, 4> lastSent_; ///< By subject and index.
    std::array<Sent, baselineWindow> unacknowledged_;
    std::unordered_map<Key, Baseline> baselines_;
};

} // namespace populace::net
