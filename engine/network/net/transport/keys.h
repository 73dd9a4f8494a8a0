#pragma once

#include "core/result.h"

#include <array>
#include <filesystem>
#include <span>

namespace populace::net {

template <std::size_t Count>
using Octets = std::array<std::uint8_t, Count>;

using Digest = Octets<32>;
using PublicKey = Octets<32>;
using Signature = Octets<64>;
/// The secret of an invite.
using Token = Octets<16>;

/// Everything else here calls it, and so must whatever uses libsodium itself.
void startSodium();

/// BLAKE2b.
Digest digestOf(std::string_view bytes);
Token randomToken();
/// Compares in constant time.
bool constantTimeEqual(const Token& a, const Token& b);

std::string_view asText(std::span<const std::uint8_t> octets);
std::string toHex(std::span<const std::uint8_t> octets);
std::optional<Digest> digestFromHex(std::string_view hex);

/// The identity of a server or a visitor: an Ed25519 key pair.
class KeyPair {
public:
    static KeyPair generate();
    /// Loads a key file, or creates it if there is none.
    static Result<KeyPair> loadOrCreate(const std::filesystem::path& file);

    const PublicKey& publicKey() const { return public_; }
    Signature sign(std::string_view message) const;

private:
    using Seed = Octets<32>;
    explicit KeyPair(const Seed& seed);

    PublicKey public_{};
    Octets<64> secret_{};
};

bool isSignedBy(const PublicKey& key, std::string_view message, const Signature& signature);

/// As `writeFile`, but only its owner may read it. A kill may leave a new file empty.
Status writeSecret(const std::filesystem::path& file, std::string_view bytes);
/// Empty if there is no such file.
Result<std::string> readIfExists(const std::filesystem::path& file);

} // namespace populace::net
