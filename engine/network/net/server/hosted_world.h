#pragma once

#include "net/bundles/bundle.h"
#include "net/snapshots/entity_table.h"
#include "session/client.h"
#include "session/host.h"

namespace populace::net {

/// The published world, running.
class HostedWorld {
public:
    /// Continues from a saved state, unless that is empty.
    static Result<std::unique_ptr<HostedWorld>> open(SharedLoadedWorld loadedWorld,
                                                     const std::string& savedState,
                                                     Host::Records records, int threads);

    const SharedLoadedWorld& loadedWorld() const { return loadedWorld_; }
    const State& state() const { return host_.simulation().state(); }
    /// Goes up with each change of world.
    unsigned worldVersion() const { return worldVersion_; }
    /// As in `WorldInfo`.
    std::uint8_t rosterVersion() const { return rosterVersion_; }
    const EntityTable& entityTableOf(const std::shared_ptr<const Frame>& frame);

    Host& host() { return host_; }
    /// Runs a tick, unless the world is empty and is set to pause then.
    void step();
    /// Applies a command as the author, at once.
    Status applyCommand(const Command& command);
    /// Visitors, their blocks and the feelings toward them stay. If it fails, nothing has changed.
    Status switchTo(SharedLoadedWorld loadedWorld);
    /// Puts every agent and prop back at its authored position.
    Status resetAgents();

    /// Only for a world that is being recorded.
    Take recordedTake();

private:
    HostedWorld(SharedLoadedWorld loadedWorld, Host host);

    SharedLoadedWorld loadedWorld_;
    std::shared_ptr<const Project> first_;
    Host host_;
    Client author_;
    EntityTable entityTable_;
    unsigned worldVersion_ = 1;
    std::uint8_t rosterVersion_ = 0;
};

} // namespace populace::net
