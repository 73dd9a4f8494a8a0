#pragma once

#include "net/transport/keys.h"

namespace populace::net {

struct Address {
    std::string host;
    std::uint16_t port = 0;

    bool operator==(const Address&) const = default;
    auto members() { return std::tie(host, port); }
};

/// `HOST:PORT`, where the host is an IPv4 address or a name.
Result<Address> parseAddress(std::string_view text);
std::string toText(const Address& address);

/// A server's address, its public key, and the secret token that it accepts.
struct Invite {
    Address address;
    PublicKey server{};
    Token token{};
};

/// Whether an argument is meant as an invite, and not as a world's path.
bool looksLikeInvite(std::string_view text);
/// An invite's text, or `@FILE` for a file that holds one. No message repeats the secret.
Result<Invite> parseInvite(std::string_view text);
std::string toText(const Invite& invite);

} // namespace populace::net
