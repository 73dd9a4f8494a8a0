#pragma once

#include "net/transport/keys.h"
#include "session/link.h"

#include <bitset>

namespace populace::net {

/// Encrypts and decrypts the messages of one connection: ChaCha20-Poly1305, with a key for each
/// direction and a counter for its nonce.
class Cipher {
public:
    static constexpr std::size_t overhead = 24;

    enum class OpenResult { Accepted, Replayed, Forged };

    std::string seal(std::string_view message, Delivery channel);
    /// Decrypts an accepted message in place. `Replayed` means a repeat, or too old to tell.
    OpenResult open(std::string& sealed, Delivery channel);

    /// A hash of both sides' public keys, and so unique to this connection. Each side signs it.
    const Digest& transcript() const { return transcript_; }

private:
    friend class KeyExchange;

    struct Channel {
        std::uint64_t sent = 0;
        std::uint64_t newest = 0;
        std::bitset<256> seen; ///< The replay window, counted back from the newest.
    };

    Octets<32> sending_{};
    Octets<32> receiving_{};
    Digest transcript_{};
    std::array<Channel, 2> channels_;
};

/// One side's ephemeral key pair for `crypto_kx`.
class KeyExchange {
public:
    enum class Side : bool { Client, Server };

    KeyExchange();

    const PublicKey& publicKey() const { return publicKey_; }
    /// Returns nothing if the other's public key is invalid. The secret is wiped, so it works once.
    std::optional<Cipher> deriveCipher(const PublicKey& other, Side own);

private:
    PublicKey publicKey_{};
    Octets<32> secret_{};
};

/// What a side signs to prove who it is.
std::string authenticationText(KeyExchange::Side side, const Digest& transcript);

} // namespace populace::net
