#include "net/transport/network_simulation.h"

#include <enet/enet.h>

#include <array>

namespace populace::net {
namespace {

ENetSocket datagramSocket() {
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    return socket;
}

} // namespace

LossyRelay::LossyRelay(ENetAddress& server, NetworkSimulation networkSimulation)
    : networkSimulation_(networkSimulation), client_{datagramSocket()},
      server_{datagramSocket(), server.host, server.port} {
    server = {ENET_HOST_TO_NET_32(INADDR_LOOPBACK), ENET_PORT_ANY};
    enet_socket_bind(client_.socket, &server);
    enet_socket_get_address(client_.socket, &server);
}

LossyRelay::~LossyRelay() {
    enet_socket_destroy(client_.socket);
    enet_socket_destroy(server_.socket);
}

void LossyRelay::pump() {
    forward(client_, server_);
    forward(server_, client_);
}

void LossyRelay::forward(Side& from, Side& to) {
    const auto now = std::chrono::steady_clock::now();
    std::array<char, ENET_PROTOCOL_MAXIMUM_MTU> bytes{};
    ENetBuffer buffer{bytes.data(), bytes.size()};
    ENetAddress sender{};
    for (int size = 0; (size = enet_socket_receive(from.socket, &sender, &buffer, 1)) > 0;) {
        if (from.port == 0) {
            from.host = sender.host;
            from.port = sender.port;
        }
        // A server may answer from another of its addresses, so only the port is compared.
        if (sender.port == from.port &&
            !std::bernoulli_distribution(networkSimulation_.loss)(random_)) {
            to.outgoing.emplace_back(now + networkSimulation_.latency,
                                     std::string(bytes.data(), static_cast<std::size_t>(size)));
        }
    }
    for (; !to.outgoing.empty() && to.outgoing.front().first <= now; to.outgoing.pop_front()) {
        const ENetAddress address{to.host, to.port};
        std::string& datagram = to.outgoing.front().second;
        buffer = {datagram.data(), datagram.size()};
        enet_socket_send(to.socket, &address, &buffer, 1);
    }
}

} // namespace populace::net
