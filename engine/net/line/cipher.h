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

    enum class Verdict { Fresh, Stale, Forged };

    std::string seal(std::string_view message, Delivery lane);
    /// Replaces a fresh one with its content. A stale one is a repeat, or too old to tell.
    Verdict open(std::string& sealed, Delivery lane);

    /// Of both sides' shares, and so of this line alone. Each side signs it.
    const Digest& transcript() const { return transcript_; }

private:
    friend class Exchange;

    struct Lane {
        std::uint64_t sent = 0;
        std::uint64_t newest = 0;
        std::bitset<256> seen; ///< Counted back from the newest.
    };

    Octets<32> sending_{};
    Octets<32> receiving_{};
    Digest transcript_{};
    std::array<Lane, 2> lanes_;
};

/// One side's fresh key for `crypto_kx`.
class Exchange {
public:
    enum class Side : bool { Caller, Server };

    Exchange();

    const PublicKey& share() const { return share_; }
    /// None if the other's share is no key. The secret is wiped, so it works once.
    std::optional<Cipher> agree(const PublicKey& other, Side own);

private:
    PublicKey share_{};
    Octets<32> secret_{};
};

/// What a side signs to prove who it is.
std::string oathOf(Exchange::Side side, const Digest& transcript);

} // namespace populace::net
