#include "net/transport/connection.h"

#include "core/serialize.h"

#include <enet/enet.h>

namespace populace::net {
namespace {

using namespace std::chrono_literals;

constexpr auto connectTimeout = 4s;
constexpr auto idleTimeout = 10s;
constexpr auto heartbeat = 200ms;

using ServerHello = std::pair<PublicKey, Signature>;
using ByteCounter = std::shared_ptr<std::size_t>;

std::string hostOf(const ENetPeer& peer) {
    std::array<char, 64> text{};
    enet_address_get_host_ip(&peer.address, text.data(), text.size());
    return text.data();
}

void countUntilAcknowledged(ENetPacket& packet, const ByteCounter& counter) {
    *counter += packet.dataLength;
    packet.userData = new ByteCounter(counter);
    packet.freeCallback = [](ENetPacket* freed) {
        const std::unique_ptr<ByteCounter> counted(static_cast<ByteCounter*>(freed->userData));
        **counted -= freed->dataLength;
    };
}

} // namespace

void capResendTimeouts(ENetPeer& peer, bool established) {
    const enet_uint32 longest = established ? 2 * peer.roundTripTime + 50 : 200;
    for (ENetListIterator node = enet_list_begin(&peer.sentReliableCommands);
         node != enet_list_end(&peer.sentReliableCommands); node = enet_list_next(node)) {
        auto& command = *reinterpret_cast<ENetOutgoingCommand*>(node);
        if (command.roundTripTimeout > longest) {
            command.roundTripTimeout = longest;
            peer.nextTimeout = peer.host->serviceTime;
        }
    }
}

Connection::Connection(ENetPeer* peer, const KeyPair& server)
    : Connection(peer, server.publicKey()) {
    serverKey_ = &server;
}

Connection::Connection(ENetPeer* peer, const PublicKey& server)
    : peer_(peer), pinned_(server), remoteHost_(hostOf(*peer)) {
    constexpr enet_uint32 enetTimeout = 60'000;
    peer->data = this;
    enet_peer_timeout(peer, 0, enetTimeout, enetTimeout);
}

Connection::~Connection() {
    close(DisconnectReason::Left);
}

std::chrono::milliseconds Connection::roundTrip() const {
    return std::chrono::milliseconds(peer_ != nullptr ? peer_->roundTripTime : 0);
}

void Connection::send(std::string_view message, Delivery delivery) {
    if (cipher_) {
        sendPacket(cipher_->seal(message, delivery), delivery);
    }
}

void Connection::sendPacket(std::string_view packet, Delivery channel) {
    if (peer_ == nullptr) {
        return;
    }
    const bool reliable = channel == Delivery::Reliable;
    ENetPacket* made =
        enet_packet_create(packet.data(), packet.size(),
                           reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (reliable) {
        countUntilAcknowledged(*made, backlog_);
        reliableBytesSent_ += packet.size();
    }
    if (enet_peer_send(peer_, static_cast<enet_uint8>(channel), made) != 0) {
        enet_packet_destroy(made);
        close(DisconnectReason::Lost);
    }
    lastSent_ = Clock::now();
}

std::optional<std::string> Connection::receive() {
    if (inbox_.empty()) {
        return std::nullopt;
    }
    std::string message = std::move(inbox_.front());
    inbox_.pop_front();
    return message;
}

void Connection::close(DisconnectReason why) {
    constexpr enet_uint32 lingering = 3000;
    if (ENetPeer* peer = peer_) {
        onDisconnected(why);
        inbox_.clear();
        enet_peer_timeout(peer, 0, lingering, lingering);
        enet_peer_disconnect(peer, static_cast<enet_uint32>(why));
    }
}

void Connection::onDisconnected(DisconnectReason why) {
    std::exchange(peer_, nullptr)->data = nullptr;
    disconnectReason_ = why;
}

void Connection::onConnected() {
    // The throttle would drop snapshots whenever the round trip rose. We keep our own budget.
    enet_peer_throttle_configure(peer_, 5000, 2, 0);
    established_ = true;
    lastReceived_ = Clock::now();
    if (serverKey_ == nullptr) {
        sendPacket(serialize(exchange_.publicKey()), Delivery::Reliable);
    }
}

void Connection::handshake(std::string_view packet) {
    using Side = KeyExchange::Side;
    if (serverKey_ != nullptr) {
        const auto clientKey = deserialize<PublicKey>(packet);
        cipher_ = clientKey ? exchange_.deriveCipher(*clientKey, Side::Server) : std::nullopt;
        if (cipher_) {
            sendPacket(serialize(ServerHello{
                           exchange_.publicKey(),
                           serverKey_->sign(authenticationText(Side::Server, transcript()))}),
                       Delivery::Reliable);
        }
    } else if (const auto hello = deserialize<ServerHello>(packet)) {
        cipher_ = exchange_.deriveCipher(hello->first, Side::Client);
        if (cipher_ &&
            !isSignedBy(pinned_, authenticationText(Side::Server, transcript()), hello->second)) {
            cipher_.reset();
            close(DisconnectReason::WrongServerKey);
        }
    }
    if (!cipher_) {
        close(DisconnectReason::Malformed);
    }
}

void Connection::onPacket(std::string packet, Delivery channel) {
    if (!cipher_) {
        if (channel == Delivery::Reliable) { // Heartbeats may overtake the handshake.
            handshake(packet);
        }
        return;
    }
    const Cipher::OpenResult verdict = cipher_->open(packet, channel);
    if (verdict == Cipher::OpenResult::Forged) {
        close(DisconnectReason::Malformed);
    } else if (verdict == Cipher::OpenResult::Accepted) {
        lastReceived_ = Clock::now();
        if (!packet.empty()) {
            inbox_.push_back(std::move(packet));
        }
    }
}

void Connection::keepAlive() {
    const Clock::time_point now = Clock::now();
    capResendTimeouts(*peer_, established_);
    if (established_) {
        window_.observe(now, reliableBytesSent_ - backlog(), backlog(), roundTrip());
        peer_->windowSize = window_.bytes();
    }
    if (now - lastReceived_ > (established_ ? idleTimeout : connectTimeout)) {
        close(established_ ? DisconnectReason::Lost : DisconnectReason::NoAnswer);
    } else if (now - lastSent_ > heartbeat) {
        send({}, Delivery::Latest);
    }
}

} // namespace populace::net
