#pragma once

#include "net/server/server.h"

// What `populace-server` does. Each prints its results, and returns the exit status.

namespace populace {

/// Until SIGTERM or SIGINT.
int serve(net::ServerOptions options, bool json);

/// Has a running server do something.
int sendAdminCommand(const std::string& invite, net::AdminRequest adminRequest, bool json);

} // namespace populace
