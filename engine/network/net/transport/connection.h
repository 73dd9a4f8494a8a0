#pragma once

#include "net/transport/cipher.h"
#include "net/transport/congestion_window.h"
#include "net/transport/disconnect_reason.h"

#include <chrono>
#include <deque>

struct _ENetPeer; // NOLINT(readability-identifier-naming): it is ENet's.

namespace populace::net {

/// Both sides must have the same. It goes up with any change to a message.
constexpr std::uint32_t protocolVersion = 2;

constexpr std::size_t maxDatagramSize = 1200;
/// ENet would silently send a larger message reliably.
constexpr std::size_t maxUnreliableSize = maxDatagramSize - 32 - Cipher::overhead;
constexpr std::size_t maxMessageSize = std::size_t{512} << 10U;

/// ENet doubles its wait at each resend, so under heavy loss one message in a hundred would hold up
/// all behind it for half a minute. This caps the wait.
void capResendTimeouts(_ENetPeer& peer, bool established);

/// One encrypted connection. Its `Endpoint` moves the bytes.
class Connection {
public:
    /// The server's end, which proves who it is.
    Connection(_ENetPeer* peer, const KeyPair& server);
    /// The client's end, which trusts only this server key.
    Connection(_ENetPeer* peer, const PublicKey& server);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    /// Whether the handshake is complete. Nothing is sent until then.
    bool secure() const { return cipher_.has_value(); }
    const Digest& transcript() const { return cipher_.value().transcript(); }
    const std::optional<DisconnectReason>& disconnectReason() const { return disconnectReason_; }
    const std::string& remoteHost() const { return remoteHost_; }
    Clock::duration age() const { return Clock::now() - opened_; }
    std::chrono::milliseconds roundTrip() const;
    /// Reliable bytes that the other side has yet to acknowledge.
    std::size_t backlog() const { return *backlog_; }

    /// An unreliable message may be lost, or overtake others.
    void send(std::string_view message, Delivery delivery);
    std::optional<std::string> receive();
    void close(DisconnectReason why);

private:
    friend class Endpoint;

    void onConnected();
    void onPacket(std::string packet, Delivery channel);
    void onDisconnected(DisconnectReason why);
    /// Sends heartbeats, paces what is resent, and closes the connection on a timeout.
    void keepAlive();

    void handshake(std::string_view packet);
    void sendPacket(std::string_view packet, Delivery channel);

    _ENetPeer* peer_;
    const KeyPair* serverKey_ = nullptr;
    PublicKey pinned_{};
    std::string remoteHost_;
    KeyExchange exchange_;
    std::optional<Cipher> cipher_;
    std::optional<DisconnectReason> disconnectReason_;
    std::deque<std::string> inbox_;
    /// Shared with the packets that it counts, which may outlive the connection.
    std::shared_ptr<std::size_t> backlog_ = std::make_shared<std::size_t>();
    std::size_t reliableBytesSent_ = 0;
    CongestionWindow window_;
    bool established_ = false;
    Clock::time_point opened_ = Clock::now();
    Clock::time_point lastReceived_ = opened_;
    Clock::time_point lastSent_ = opened_;
};

} // namespace populace::net
