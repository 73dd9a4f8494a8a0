#pragma once

#include "net/protocol.h"
#include "net/server/venue.h"
#include "net/snapshots/sender.h"

namespace populace::net {

/// Puts what the host tells one client on that client's line.
class Broadcast {
public:
    /// Takes all that waits on the link.
    void relay(ClientLink& link, Venue& venue, Line& line);
    void take(const Receipt& receipt) { sender_.take(receipt); }
    /// Until it watches, it is told only where its own body is.
    void setWatching(bool watching) { watching_ = watching; }

    Inhabitant own() const { return own_.visitor; }

private:
    void bill(const Venue& venue, Line& line);
    void introduce(const State& state, Inhabitant first, std::size_t count, Line& line) const;
    void show(const std::shared_ptr<const Frame>& frame, Venue& venue, Line& line);
    void showBlocks(const Blocks& blocks, Line& line);
    void tell(const std::vector<Event>& events, Line& line);

    unsigned edition_ = 0;
    std::optional<std::uint8_t> cast_;
    bool watching_ = false;
    SnapshotSender sender_;
    OwnFigure own_;
    Vec2 viewpoint_{0};
    Blocks blocks_;
};

} // namespace populace::net
