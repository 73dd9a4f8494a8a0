#include "net/transport/endpoint.h"

#include "core/language.h"

#include <enet/enet.h>
#include <fcntl.h>

namespace populace::net {
namespace {

constexpr std::size_t channelCount = 2;
constexpr std::uint64_t datagramHeaders = 28;

bool isLoopback(const ENetAddress& address) {
    return ENET_NET_TO_HOST_32(address.host) >> 24U == 127;
}

std::span<ENetPeer> peersOf(const ENetHost& host) {
    return {host.peers, host.peerCount};
}

/// ENet's own limit also counts connections that were never completed, but it would not exempt
/// loopback.
void limitBySender(ENetHost* host) {
    host->duplicatePeers = isLoopback(host->receivedAddress)
                               ? std::size_t{ENET_PROTOCOL_MAXIMUM_PEER_ID}
                               : Endpoint::maxPerAddress + 4;
}

/// A peer has no `Connection` to cap its resends until it has acknowledged our acceptance. If it is
/// still sending, one of the two was lost. We answer only as often as it asks, since its address
/// may be forged.
void hurryHandshake(ENetHost& host) {
    if (host.receivedDataLength < 2) {
        return;
    }
    const std::size_t id =
        (host.receivedData[0] << 8 | host.receivedData[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    // A request to connect names no peer yet.
    for (ENetPeer& peer : id < host.peerCount ? peersOf(host).subspan(id, 1) : peersOf(host)) {
        if (peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT &&
            peer.address.host == host.receivedAddress.host &&
            peer.address.port == host.receivedAddress.port) {
            capResendTimeouts(peer, false);
        }
    }
}

int interceptOnServer(ENetHost* host, ENetEvent* /*event*/) {
    limitBySender(host);
    hurryHandshake(*host);
    return 0;
}

/// A server with several addresses may answer from another than the one that was called, and ENet
/// would drop that. It is the key in the invite that proves who the server is.
int interceptOnClient(ENetHost* host, ENetEvent* /*event*/) {
    if (const ENetAddress& server = host->peers->address;
        host->receivedAddress.port == server.port) {
        host->receivedAddress = server;
    }
    return 0;
}

std::string systemReason() {
    return std::generic_category().message(errno);
}

} // namespace

void Endpoint::Closer::operator()(ENetHost* host) const {
    enet_host_flush(host);
    enet_host_destroy(host);
}

Endpoint::Endpoint(ENetHost* host) : host_(host) {
    host->mtu = maxDatagramSize;
    for (ENetPeer& peer : peersOf(*host)) {
        peer.mtu = maxDatagramSize;
    }
    host->maximumPacketSize = maxMessageSize + Cipher::overhead;
    host->maximumWaitingData = 2 * maxMessageSize;
    fcntl(host->socket, F_SETFD, FD_CLOEXEC);
}

Result<Endpoint> Endpoint::createServer(const Address& address, const KeyPair& server,
                                        std::size_t maxConnections) {
    constexpr int buffer = 4 << 20;
    ENetAddress own{ENET_HOST_ANY, address.port};
    if (enet_address_set_host_ip(&own, address.host.c_str()) != 0 &&
        enet_address_set_host(&own, address.host.c_str()) != 0) {
        return error(phrase("cannot look up {}", address.host));
    }
    ENetHost* host = enet_host_create(&own, maxConnections, channelCount, 0, 0);
    if (host == nullptr) {
        return error(phrase("cannot listen on {1}: {0}", systemReason(), toText(address)));
    }
    host->intercept = interceptOnServer;
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, buffer);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, buffer);
    Endpoint endpoint(host);
    endpoint.server_ = &server;
    return endpoint;
}

Result<Endpoint> Endpoint::createClient() {
    ENetHost* host = enet_host_create(nullptr, 1, channelCount, 0, 0);
    if (host == nullptr) {
        return error(phrase("cannot open a socket: {}", systemReason()));
    }
    host->intercept = interceptOnClient;
    return Endpoint(host);
}

std::unique_ptr<Connection> Endpoint::connectTo(const Invite& invite,
                                                NetworkSimulation networkSimulation,
                                                std::uint32_t version) {
    const char* name = invite.address.host.c_str();
    ENetAddress address{ENET_HOST_ANY, invite.address.port};
    if (enet_address_set_host_ip(&address, name) != 0 &&
        enet_address_set_host(&address, name) != 0) {
        return nullptr;
    }
    relay_ = networkSimulation.any() ? std::make_unique<LossyRelay>(address, networkSimulation)
                                     : nullptr;
    enet_peer_reset(host_->peers);
    return std::make_unique<Connection>(
        enet_host_connect(host_.get(), &address, channelCount, version), invite.server);
}

void Endpoint::acceptPeer(ENetPeer& peer, std::uint32_t version) {
    const auto neighbours = std::ranges::count_if(peersOf(*host_), [&](const ENetPeer& other) {
        return other.data != nullptr && other.address.host == peer.address.host;
    });
    Connection& connection = *incoming_.emplace_back(std::make_unique<Connection>(&peer, *server_));
    connection.onConnected();
    if (version != protocolVersion) {
        connection.close(DisconnectReason::VersionMismatch);
    } else if (!isLoopback(peer.address) && std::cmp_greater_equal(neighbours, maxPerAddress)) {
        connection.close(DisconnectReason::TooManyFromAddress);
    }
}

/// An oversized datagram makes ENet return an error, though nothing is wrong with the socket.
bool Endpoint::takeEvent(std::chrono::milliseconds wait) {
    ENetEvent event{};
    if (enet_host_check_events(host_.get(), &event) <= 0 &&
        enet_host_service(host_.get(), &event, static_cast<enet_uint32>(wait.count())) <= 0) {
        return false;
    }
    auto* connection = static_cast<Connection*>(event.peer->data);
    if (event.type == ENET_EVENT_TYPE_RECEIVE) {
        if (connection != nullptr) {
            connection->onPacket(
                std::string(asText({event.packet->data, event.packet->dataLength})),
                event.channelID == 0 ? Delivery::Reliable : Delivery::Latest);
        }
        enet_packet_destroy(event.packet);
    } else if (connection != nullptr && event.type == ENET_EVENT_TYPE_CONNECT) {
        connection->onConnected();
    } else if (connection != nullptr) {
        connection->onDisconnected(static_cast<DisconnectReason>(event.data));
    } else if (event.type == ENET_EVENT_TYPE_CONNECT && server_ != nullptr) {
        acceptPeer(*event.peer, event.data);
    }
    return true;
}

void Endpoint::service(std::chrono::milliseconds wait) {
    constexpr int maxEvents = 4096; // So that a flood cannot hold up the tick.
    if (relay_) {
        relay_->pump();
        wait = std::min(wait, std::chrono::milliseconds(2));
    }
    for (int events = 0; events < maxEvents && takeEvent(std::exchange(wait, {}));) {
        ++events;
    }
    for (const ENetPeer& peer : peersOf(*host_)) {
        if (peer.data != nullptr) {
            static_cast<Connection*>(peer.data)->keepAlive();
        }
    }
    bytesReceived_ += std::exchange(host_->totalReceivedData, 0U) +
                      datagramHeaders * std::exchange(host_->totalReceivedPackets, 0U);
}

void Endpoint::flush() {
    enet_host_flush(host_.get());
    if (relay_) {
        relay_->pump();
    }
}

std::uint16_t Endpoint::port() const {
    return host_->address.port;
}

} // namespace populace::net
