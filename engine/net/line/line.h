#pragma once

#include "net/line/cipher.h"
#include "net/line/parting.h"

#include <chrono>
#include <deque>

struct _ENetPeer; // NOLINT(readability-identifier-naming): it is ENet's.

namespace populace::net {

using Clock = std::chrono::steady_clock;

/// Both sides must have the same. It goes up with any change to a message.
constexpr std::uint32_t protocolVersion = 1;

constexpr std::size_t largestDatagram = 1200;
/// ENet would silently make a larger one reliable.
constexpr std::size_t largestUnreliable = largestDatagram - 32 - Cipher::overhead;
constexpr std::size_t largestMessage = std::size_t{512} << 10U;

/// One encrypted conversation. Its `Endpoint` moves the bytes.
class Line {
public:
    /// The server's end, which proves who it is.
    Line(_ENetPeer* peer, const KeyPair& server);
    /// The caller's end, which believes only this server.
    Line(_ENetPeer* peer, const PublicKey& server);
    Line(const Line&) = delete;
    Line& operator=(const Line&) = delete;
    ~Line();

    /// Nothing is sent until it is.
    bool secure() const { return cipher_.has_value(); }
    const Digest& transcript() const { return cipher_.value().transcript(); }
    const std::optional<Parting>& parting() const { return parting_; }
    const std::string& farHost() const { return farHost_; }
    Clock::duration age() const { return Clock::now() - opened_; }
    std::chrono::milliseconds roundTrip() const;
    /// Reliable bytes that the other side has yet to acknowledge.
    std::size_t backlog() const { return *backlog_; }

    /// An unreliable one may be lost, or overtake others.
    void send(std::string_view message, Delivery delivery);
    std::optional<std::string> receive();
    void close(Parting why);

private:
    friend class Endpoint;

    void connected();
    void received(std::string packet, Delivery lane);
    void disconnected(Parting why);
    /// Keeps it alive, and notices when the other side is not.
    void tend();

    void shakeHands(std::string_view packet);
    void post(std::string_view packet, Delivery lane);

    _ENetPeer* peer_;
    const KeyPair* own_ = nullptr;
    PublicKey pinned_{};
    std::string farHost_;
    Exchange exchange_;
    std::optional<Cipher> cipher_;
    std::optional<Parting> parting_;
    std::deque<std::string> inbox_;
    /// Shared with the packets that it counts, which may outlive the line.
    std::shared_ptr<std::size_t> backlog_ = std::make_shared<std::size_t>();
    bool answered_ = false;
    Clock::time_point opened_ = Clock::now();
    Clock::time_point heard_ = opened_;
    Clock::time_point spoke_ = opened_;
};

} // namespace populace::net
