#pragma once

#include <cstdint>
#include <string>

namespace populace::net {

/// Why a connection ended. The numbers are sent, between versions too, so new ones go last.
enum class DisconnectReason : std::uint32_t {
    Lost,
    Left,
    NoAnswer,
    VersionMismatch,
    Full,
    TooManyFromAddress,
    WrongServerKey,
    WrongInvite,
    Revoked,
    Kicked,
    Banned,
    DuplicateLogin,
    Malformed,
    RateLimited,
    Stopped,
    UnknownHost,
};

/// For the user: what happened, and how to fix it.
std::string explanationOf(DisconnectReason reason);
/// For the server's log.
std::string_view nameOf(DisconnectReason reason);

} // namespace populace::net
