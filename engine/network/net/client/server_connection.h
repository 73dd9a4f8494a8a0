#pragma once

#include "net/protocol.h"
#include "net/transport/endpoint.h"

namespace populace::net {

/// A client's authenticated connection to a server, from connecting until it ends.
class ServerConnection {
public:
    ServerConnection(const Invite& invite, const KeyPair& identity,
                     NetworkSimulation networkSimulation = {});

    void service(std::chrono::milliseconds wait = {});
    /// A malformed message closes the connection.
    std::optional<FromServer> receive();
    /// Call it only once the client is admitted.
    void send(ToServer message);
    /// Transmits the queued messages.
    void flush();
    void close(DisconnectReason why);

    /// None until it is admitted.
    const std::optional<AccessLevel>& accessLevel() const { return accessLevel_; }
    std::optional<DisconnectReason> disconnectReason() const;
    std::chrono::milliseconds roundTrip() const;
    std::uint64_t bytesReceived() const { return endpoint_ ? endpoint_->bytesReceived() : 0; }

private:
    Token token_;
    KeyPair identity_;

    Result<Endpoint> endpoint_ = Endpoint::createClient();
    std::unique_ptr<Connection> connection_;
    bool credentialsSent_ = false;
    std::optional<AccessLevel> accessLevel_;
};

} // namespace populace::net
