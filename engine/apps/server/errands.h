#pragma once

#include "net/server/server.h"

// What `populace-server` does. Each prints its results, and returns the exit status.

namespace populace {

/// Until SIGTERM or SIGINT.
int serve(net::ServerOptions options, bool json);

/// Has a running server do something.
int direct(const std::string& invite, net::Directive directive, bool json);

} // namespace populace
