#pragma once

#include "net/transport/connection.h"
#include "net/transport/invite.h"
#include "net/transport/network_simulation.h"

struct _ENetHost; // NOLINT(readability-identifier-naming): it is ENet's.

namespace populace::net {

/// One UDP socket, and the connections that go through it. It must outlive them.
class Endpoint {
public:
    /// Loopback is exempt.
    static constexpr std::size_t maxPerAddress = 16;

    /// It answers as `server`, which must outlive it.
    static Result<Endpoint> createServer(const Address& address, const KeyPair& server,
                                         std::size_t maxConnections);
    /// An endpoint for one outgoing connection.
    static Result<Endpoint> createClient();

    /// Null if the host's name cannot be looked up, which may take a while.
    std::unique_ptr<Connection> connectTo(const Invite& invite,
                                          NetworkSimulation networkSimulation = {},
                                          std::uint32_t version = protocolVersion);
    /// Takes the connections that were accepted since the last call.
    std::vector<std::unique_ptr<Connection>> takeIncoming() { return std::exchange(incoming_, {}); }

    /// Sends and receives. If nothing has come, it waits for at most so long.
    void service(std::chrono::milliseconds wait = {});
    void flush();

    std::uint16_t port() const;
    /// With the headers of UDP and IPv4.
    std::uint64_t bytesReceived() const { return bytesReceived_; }

private:
    /// Flushes pending packets before it destroys the host.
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
