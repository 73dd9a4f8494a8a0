#pragma once

#include <cstdint>
#include <string>

namespace populace::net {

/// Why a line ended. The numbers travel, between versions too, so new ones go last.
enum class Parting : std::uint32_t {
    Lost,
    Left,
    NoAnswer,
    OtherVersion,
    Full,
    CrowdedAddress,
    OtherServer,
    WrongInvite,
    Revoked,
    Kicked,
    Banned,
    Elsewhere,
    Malformed,
    TooFast,
    Stopped,
    UnknownHost,
};

/// For the caller: what happened, and what would mend it.
std::string explanationOf(Parting parting);
/// For the server's log.
std::string_view nameOf(Parting parting);

} // namespace populace::net
