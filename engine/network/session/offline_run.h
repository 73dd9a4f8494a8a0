#pragma once

#include "session/host.h"
#include "session/scripted_client.h"

namespace populace {

/// A host and a visit's scripted clients in lock-step on one thread, as fast as they can go.
class OfflineRun {
public:
    OfflineRun(Simulation simulation, const Visit& visit,
               Host::Records records = Host::Records::No);

    /// The author's own connection. It learns of a tick once `exchangeMessages` has run.
    Client& author() { return author_; }
    const Simulation& simulation() const { return host_.simulation(); }

    /// Lets everyone act on the present tick, and the host answer them.
    Status exchangeMessages();
    /// Plays on to a later tick, exchanging messages at each.
    Status playTo(Tick tick);

private:
    Host host_;
    Client author_;
    std::vector<ScriptedClient> scriptedClients_;
    std::optional<Tick> acted_;
};

} // namespace populace
