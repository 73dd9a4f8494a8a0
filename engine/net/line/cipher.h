#pragma once

#include "net/line/keys.h"
#include "session/link.h"

#include <bitset>

namespace populace::net {

/// Seals and opens the messages of one line: ChaCha20-Poly1305, with a key for each direction and
/// a counter for its nonce.
class Cipher {
public:
    static constexpr std::size_t overhead = 24;

    enum class OpenResult { Accepted, Replayed, Forged };

    std::string seal(std::string_view message, Delivery channel);
    /// Replaces a fresh one with its content. A stale one is a repeat, or too old to tell.
    OpenResult open(std::string& sealed, Delivery channel);

    /// Of both sides' shares, and so of this line alone. Each side signs it.
    const Digest& transcript() const { return transcript_; }

private:
    friend class KeyExchange;

    struct Channel {
        std::uint64_t sent = 0;
        std::uint64_t newest = 0;
        std::bitset<256> seen; ///< Counted back from the newest.
    };

    Octets<32> sending_{};
    Octets<32> receiving_{};
    Digest transcript_{};
    std::array<Channel, 2> channels_;
};

/// One side's fresh key for `crypto_kx`.
class KeyExchange {
public:
    enum class Side : bool { Client, Server };

    KeyExchange();

    const PublicKey& publicKey() const { return publicKey_; }
    /// None if the other's share is no key. The secret is wiped, so it works once.
    std::optional<Cipher> deriveCipher(const PublicKey& other, Side own);

private:
    PublicKey publicKey_{};
    Octets<32> secret_{};
};

/// What a side signs to prove who it is.
std::string authenticationText(KeyExchange::Side side, const Digest& transcript);

} // namespace populace::net
