#pragma once

#include "session/client.h"
#include "session/host.h"
#include "world/visit.h"

namespace populace {

/// Plays one visitor of a visit file, by sending the commands that a person would. It keeps no
/// place in its script, so the world may be rewound under it.
class ScriptedClient {
public:
    ScriptedClient(ScriptedVisitor script, Client client)
        : script_(std::move(script)), client_(std::move(client)) {}

    /// Sends its commands for the tick that starts at `now`.
    void act(Tick now);
    /// Returns what the host has refused.
    Diagnostics pollRefusals();

private:
    Placement placementAt(double seconds) const;

    ScriptedVisitor script_;
    Client client_;
};

/// A client of a host in this process.
Client connectTo(Host& host, Rights rights);

/// Makes one client for each of a visit's visitors. Their order in the file has no effect.
std::vector<ScriptedClient> makeScriptedClients(const Visit& visit, Host& host);

} // namespace populace
