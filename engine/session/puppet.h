#pragma once

#include "session/client.h"
#include "world/visit.h"

namespace populace {

/// Plays one visitor of a visit file, by sending the commands that a person would.
class Puppet {
public:
    Puppet(ScriptedVisitor script, Client client)
        : script_(std::move(script)), client_(std::move(client)) {}

    /// Sends its commands for the tick that starts at `now`.
    void act(Tick now);
    /// Returns what the host has refused.
    Diagnostics listen();

private:
    Placement placementAt(double seconds) const;

    ScriptedVisitor script_;
    Client client_;
    bool entered_ = false;
    std::size_t nextKey_ = 0;
};

} // namespace populace
