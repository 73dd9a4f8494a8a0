#pragma once

#include "net/parcels/parcel.h"
#include "net/snapshots/census.h"
#include "session/client.h"
#include "session/host.h"

namespace populace::net {

/// The published world, running.
class Venue {
public:
    /// Carries on from a keepsake, unless that is empty.
    static Result<std::unique_ptr<Venue>> open(SharedPremises premises, const std::string& keepsake,
                                               Host::Records records, int threads);

    const SharedPremises& premises() const { return premises_; }
    const State& state() const { return host_.simulation().state(); }
    /// Goes up with each change of world.
    unsigned edition() const { return edition_; }
    /// As in a `Bill`.
    std::uint8_t cast() const { return cast_; }
    const Census& censusOf(const std::shared_ptr<const Frame>& frame);

    Host& host() { return host_; }
    /// Unless it is empty, and its author would have it pause then.
    void step();
    /// As the author, and at once.
    Status carryOut(const Command& command);
    /// Visitors, their blocks and the feelings toward them stay. If it fails, nothing has changed.
    Status switchTo(SharedPremises premises);
    /// Puts every agent and thing where the author did.
    Status rewindAgents();

    /// Of one that records.
    Take take();

private:
    Venue(SharedPremises premises, Host host);

    SharedPremises premises_;
    std::shared_ptr<const Project> first_;
    Host host_;
    Client author_;
    Census census_;
    unsigned edition_ = 1;
    std::uint8_t cast_ = 0;
};

} // namespace populace::net
