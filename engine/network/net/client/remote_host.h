#pragma once

#include "net/client/remote_visit.h"

namespace populace::net {

/// A proxy at the host's end of a link for a host that is on a server, so that a `Client` cannot
/// tell the two apart.
class RemoteHost {
public:
    RemoteHost(const ConnectOptions& connectOptions, WorldCache& worldCache,
               std::unique_ptr<HostLink> link)
        : remoteVisit_(connectOptions, worldCache), link_(std::move(link)) {}

    /// It releases the link when the visit is over, and disconnects when the client has closed its
    /// end.
    void pump(std::chrono::milliseconds wait = {});

    void leave() { remoteVisit_.leave(); }

    const RemoteVisit& remoteVisit() const { return remoteVisit_; }

private:
    void forwardToClient();
    Roster visitorsProfiles() const;
    /// The profiles of those in a frame who are new to their slots. The server never sends them.
    std::vector<RosterUpdate> newcomersIn(const Frame& frame);
    Snapshot snapshot() const;
    OwnFigure ownIn(const Frame& frame) const;

    RemoteVisit remoteVisit_;
    std::unique_ptr<HostLink> link_;
    unsigned revisions_ = 0;
    unsigned rosterUpdates_ = 0;
    std::uint32_t sequence_ = 0;
    std::vector<std::uint32_t> arrivals_; ///< For each slot, whose profile the client has.
};

} // namespace populace::net
