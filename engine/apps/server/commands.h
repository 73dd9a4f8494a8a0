#pragma once

#include "net/server/server.h"

// The commands of `populace-server`. Each prints its results, and returns the exit status.

namespace populace {

/// Runs the server until SIGTERM or SIGINT.
int serve(net::ServerOptions options, bool json);

/// Sends an admin command to a running server.
int sendAdminCommand(const std::string& invite, net::AdminRequest adminRequest, bool json);

} // namespace populace
