#include "net/transport/cipher.h"

#include <sodium.h>

#include <cstring>

namespace populace::net {
namespace {

using Counter = std::uint64_t;
using Nonce = Octets<crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

static_assert(Cipher::overhead == sizeof(Counter) + crypto_aead_chacha20poly1305_ietf_ABYTES);

Nonce nonceOf(Counter counter, Delivery channel) {
    Nonce nonce{};
    std::memcpy(nonce.data(), &counter, sizeof counter);
    nonce.back() = static_cast<std::uint8_t>(channel);
    return nonce;
}

std::uint8_t* bodyOf(std::string& sealed) {
    return reinterpret_cast<std::uint8_t*>(sealed.data()) + sizeof(Counter);
}

} // namespace

std::string Cipher::seal(std::string_view message, Delivery channel) {
    const Counter counter = ++channels_.at(static_cast<std::size_t>(channel)).sent;
    std::string sealed(message.size() + overhead, '\0');
    std::memcpy(sealed.data(), &counter, sizeof counter);
    message.copy(sealed.data() + sizeof counter, message.size());
    crypto_aead_chacha20poly1305_ietf_encrypt(bodyOf(sealed), nullptr, bodyOf(sealed),
                                              message.size(), nullptr, 0, nullptr,
                                              nonceOf(counter, channel).data(), sending_.data());
    return sealed;
}

Cipher::OpenResult Cipher::open(std::string& sealed, Delivery channel) {
    if (sealed.size() < overhead) {
        return OpenResult::Forged;
    }
    Counter counter = 0;
    std::memcpy(&counter, sealed.data(), sizeof counter);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(
            bodyOf(sealed), nullptr, nullptr, bodyOf(sealed), sealed.size() - sizeof counter,
            nullptr, 0, nonceOf(counter, channel).data(), receiving_.data()) != 0) {
        return OpenResult::Forged;
    }
    auto& [sent, newest, seen] = channels_.at(static_cast<std::size_t>(channel));
    if (counter > newest) {
        seen <<= counter - std::exchange(newest, counter);
    }
    if (newest - counter >= seen.size() || seen[newest - counter]) {
        return OpenResult::Replayed;
    }
    seen.set(newest - counter);
    sealed = sealed.substr(sizeof counter, sealed.size() - overhead);
    return OpenResult::Accepted;
}

KeyExchange::KeyExchange() {
    startSodium();
    crypto_kx_keypair(publicKey_.data(), secret_.data());
}

std::optional<Cipher> KeyExchange::deriveCipher(const PublicKey& other, Side own) {
    const bool isClient = own == Side::Client;
    Cipher cipher;
    const int outcome = (isClient ? crypto_kx_client_session_keys : crypto_kx_server_session_keys)(
        cipher.receiving_.data(), cipher.sending_.data(), publicKey_.data(), secret_.data(),
        other.data());
    sodium_memzero(secret_.data(), secret_.size());
    cipher.transcript_ = digestOf(std::string(asText(isClient ? publicKey_ : other))
                                      .append(asText(isClient ? other : publicKey_)));
    return outcome == 0 ? std::optional(cipher) : std::nullopt;
}

std::string authenticationText(KeyExchange::Side side, const Digest& transcript) {
    return std::string(side == KeyExchange::Side::Client ? "Populace caller " : "Populace server ")
        .append(asText(transcript));
}

} // namespace populace::net
