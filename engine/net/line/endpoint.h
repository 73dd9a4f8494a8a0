#pragma once

#include "net/line/invite.h"
#include "net/line/line.h"
#include "net/line/relay.h"

struct _ENetHost; // NOLINT(readability-identifier-naming): it is ENet's.

namespace populace::net {

/// One UDP socket, and the lines that go through it. It must outlive them.
class Endpoint {
public:
    /// Loopback is spared.
    static constexpr std::size_t maxPerAddress = 16;

    /// It answers as `server`, which must outlive it.
    static Result<Endpoint> createServer(const Address& address, const KeyPair& server,
                                         std::size_t maxConnections);
    /// For one call.
    static Result<Endpoint> createClient();

    /// Null if the host's name cannot be looked up, which may take a while.
    std::unique_ptr<Connection> connectTo(const Invite& invite,
                                          NetworkSimulation networkSimulation = {},
                                          std::uint32_t version = protocolVersion);
    /// Those that have been opened to it since it was last asked.
    std::vector<std::unique_ptr<Connection>> takeIncoming() { return std::exchange(incoming_, {}); }

    /// Sends and receives. If nothing has come, it waits for at most so long.
    void service(std::chrono::milliseconds wait = {});
    void flush();

    std::uint16_t port() const;
    /// With the headers of UDP and IPv4.
    std::uint64_t bytesReceived() const { return bytesReceived_; }

private:
    /// It sends what is left before it goes.
    struct Closer {
        void operator()(_ENetHost* host) const;
    };

    explicit Endpoint(_ENetHost* host);
    void acceptPeer(_ENetPeer& peer, std::uint32_t version);
    bool takeEvent(std::chrono::milliseconds wait);

    std::unique_ptr<LossyRelay> relay_;
    std::unique_ptr<_ENetHost, Closer> host_;
    const KeyPair* server_ = nullptr;
    std::vector<std::unique_ptr<Connection>> incoming_;
    std::uint64_t bytesReceived_ = 0;
};

} // namespace populace::net
