#include "net/transport/keys.h"

#include "core/envelope.h"
#include "core/file.h"

#include <fcntl.h>
#include <sodium.h>
#include <sys/stat.h>
#include <unistd.h>

namespace populace::net {
namespace {

constexpr Envelope keyFile{"POPULACE KEY\n", 1};

const std::uint8_t* octetsOf(std::string_view text) {
    return reinterpret_cast<const std::uint8_t*>(text.data());
}

template <class Array>
Array random() {
    startSodium();
    Array octets{};
    randombytes_buf(octets.data(), octets.size());
    return octets;
}

} // namespace

void startSodium() {
    static const bool started = sodium_init() >= 0;
    if (!started) {
        throw std::runtime_error("libsodium cannot start");
    }
}

Digest digestOf(std::string_view bytes) {
    startSodium();
    Digest digest{};
    crypto_generichash(digest.data(), digest.size(), octetsOf(bytes), bytes.size(), nullptr, 0);
    return digest;
}

Token randomToken() {
    return random<Token>();
}

bool constantTimeEqual(const Token& a, const Token& b) {
    return sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

std::string_view asText(std::span<const std::uint8_t> octets) {
    return {reinterpret_cast<const char*>(octets.data()), octets.size()};
}

std::string toHex(std::span<const std::uint8_t> octets) {
    std::string hex(2 * octets.size(), '\0');
    sodium_bin2hex(hex.data(), hex.size() + 1, octets.data(), octets.size());
    return hex;
}

std::optional<Digest> digestFromHex(std::string_view hex) {
    Digest digest{};
    const bool read = hex.size() == 2 * digest.size() &&
                      sodium_hex2bin(digest.data(), digest.size(), hex.data(), hex.size(), nullptr,
                                     nullptr, nullptr) == 0;
    return read ? std::optional(digest) : std::nullopt;
}

KeyPair::KeyPair(const Seed& seed) {
    startSodium();
    crypto_sign_seed_keypair(public_.data(), secret_.data(), seed.data());
}

KeyPair KeyPair::generate() {
    return KeyPair(random<Seed>());
}

Result<KeyPair> KeyPair::loadOrCreate(const std::filesystem::path& file) {
    const auto bytes = readIfExists(file);
    if (!bytes) {
        return bytes.diagnostics();
    }
    if (!bytes->empty()) {
        const auto seed = keyFile.open<Seed>(*bytes);
        return seed ? Result<KeyPair>(KeyPair(*seed)) : inFile(seed.diagnostics(), file);
    }
    const auto seed = random<Seed>();
    const Status kept = writeSecret(file, keyFile.wrap(serialize(seed)));
    return {KeyPair(seed), kept.diagnostics()};
}

Signature KeyPair::sign(std::string_view message) const {
    Signature signature{};
    crypto_sign_detached(signature.data(), nullptr, octetsOf(message), message.size(),
                         secret_.data());
    return signature;
}

bool isSignedBy(const PublicKey& key, std::string_view message, const Signature& signature) {
    return crypto_sign_verify_detached(signature.data(), octetsOf(message), message.size(),
                                       key.data()) == 0;
}

Status writeSecret(const std::filesystem::path& file, std::string_view bytes) {
    constexpr mode_t ownerOnly = S_IRUSR | S_IWUSR;
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    // `writeFile` keeps the permissions of the file that it replaces.
    if (const int old = open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, ownerOnly); old >= 0) {
        fchmod(old, ownerOnly);
        close(old);
    }
    return writeFileWithFolders(file, bytes);
}

Result<std::string> readIfExists(const std::filesystem::path& file) {
    std::error_code fault;
    return std::filesystem::exists(file, fault) || fault ? readFile(file) : std::string();
}

} // namespace populace::net
