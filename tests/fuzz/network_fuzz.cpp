#include "core/overloaded.h"
#include "harness.h"
#include "net/protocol.h"
#include "net/snapshots/replica.h"
#include "net/snapshots/sender.h"
#include "session/host.h"
#include "storage/world_text.h"

// It opens no socket: these are the messages as they come out of the cipher.

namespace populace::fuzz::network_target {
namespace {

constexpr const char* world = R"(populace: 1
ground: {size: [12, 12]}
visitors: {carry: true, build: true}
props: [{id: cup, position: [0, 0, -3.5], size: [0.2, 0.2, 0.2], use: item}]
agents: [{id: mira, position: [0, 0, 0], feelings: [{toward: avatars, value: love}]}]
)";

/// A host with one publisher, who may send all that a visitor may, and more.
class ServerSide {
public:
    explicit ServerSide(const State& beginning) : host_(Simulation(beginning, 1)) {
        LinkPair connection = connectInMemory();
        link_ = std::move(connection.clientEnd);
        host_.admit(std::move(connection.hostEnd), Rights::Author);
        link_->send(Enter{"ann"}, Delivery::Reliable);
    }

    void take(net::ToServer message) {
        std::visit(
            Overloaded{[&](const net::SnapshotAck& receipt) { sender_.acknowledge(receipt); },
                       [](const net::PublishRequest& offer) { (void)offer.manifest.check(); },
                       [&]<class Message>(const Message& other) {
                           if constexpr (std::is_constructible_v<ToHost, Message>) {
                               forward(other);
                           }
                       }},
            message);
        host_.serve();
        host_.step();
        const State& state = host_.simulation().state();
        entityTable_.update(std::make_shared<const Frame>(frameOf(state)), state.agents);
        sender_.encodeSnapshot(entityTable_, {}, {});
    }

private:
    /// The server keeps these two from its host.
    void forward(const ToHost& message) {
        const auto* command = std::get_if<Command>(&message);
        if (command == nullptr || !(std::holds_alternative<UpdateProject>(*command) ||
                                    std::holds_alternative<RestoreState>(*command))) {
            link_->send(message, Delivery::Reliable);
        }
    }

    Host host_;
    std::unique_ptr<ClientLink> link_;
    net::EntityTable entityTable_;
    net::SnapshotSender sender_;
};

void takeAsClient(const net::FromServer& message, net::Replica& replica) {
    if (const auto* packet = std::get_if<net::SnapshotPacket>(&message)) {
        if (replica.receivePacket(*packet)) {
            replica.frame(1, 3);
        }
    } else if (const auto* worldInfo = std::get_if<net::WorldInfo>(&message)) {
        (void)worldInfo->manifest.check();
    }
}

} // namespace

/// The input is up to 20 messages, parted by a line of two dashes. Both ends get each.
POPULACE_FUZZ_TARGET(bytes) {
    static const Plugins plugins = pluginsOf("behaviour");
    static const State beginning = *instantiate(*parseWorld(world, plugins.catalogue()), plugins);
    constexpr std::string_view divider = "\n--\n";
    std::optional<ServerSide> server;
    net::Replica replica;
    for (int count = 0; count < 20 && !bytes.empty(); ++count) {
        const std::string_view piece = bytes.substr(0, bytes.find(divider));
        bytes.remove_prefix(std::min(bytes.size(), piece.size() + divider.size()));
        if (const auto message = net::decodeToServer(piece)) {
            require(net::decodeToServer(net::encode(*message)).has_value());
            (server ? *server : server.emplace(beginning)).take(*message);
        }
        if (const auto message = net::decodeFromServer(piece)) {
            require(net::decodeFromServer(net::encode(*message)).has_value());
            takeAsClient(*message, replica);
        }
        if (piece.starts_with("populace:")) {
            (void)net::parseInvite(piece);
        }
    }
}

} // namespace populace::fuzz::network_target
