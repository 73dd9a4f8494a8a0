#include "net/line/line.h"

#include "core/packing.h"

#include <enet/enet.h>

namespace populace::net {
namespace {

using namespace std::chrono_literals;

constexpr auto longestRinging = 4s;
constexpr auto longestSilence = 10s;
constexpr auto heartbeat = 200ms;

using Welcome = std::pair<PublicKey, Signature>;
using Tally = std::shared_ptr<std::size_t>;

std::string hostOf(const ENetPeer& peer) {
    std::array<char, 64> text{};
    enet_address_get_host_ip(&peer.address, text.data(), text.size());
    return text.data();
}

void countUntilAcknowledged(ENetPacket& packet, const Tally& tally) {
    *tally += packet.dataLength;
    packet.userData = new Tally(tally);
    packet.freeCallback = [](ENetPacket* freed) {
        const std::unique_ptr<Tally> counted(static_cast<Tally*>(freed->userData));
        **counted -= freed->dataLength;
    };
}

/// ENet doubles its wait at each resend, so under heavy loss one message in a hundred would hold up
/// all behind it for half a minute.
void capWaits(ENetPeer& peer, bool answered) {
    const enet_uint32 longest = answered ? 2 * peer.roundTripTime + 50 : 200;
    for (ENetListIterator node = enet_list_begin(&peer.sentReliableCommands);
         node != enet_list_end(&peer.sentReliableCommands); node = enet_list_next(node)) {
        auto& command = *reinterpret_cast<ENetOutgoingCommand*>(node);
        if (command.roundTripTimeout > longest) {
            command.roundTripTimeout = longest;
            peer.nextTimeout = peer.host->serviceTime;
        }
    }
}

} // namespace

Line::Line(ENetPeer* peer, const KeyPair& server) : Line(peer, server.publicKey()) {
    own_ = &server;
}

Line::Line(ENetPeer* peer, const PublicKey& server)
    : peer_(peer), pinned_(server), farHost_(hostOf(*peer)) {
    constexpr enet_uint32 leftToUs = 60'000;
    peer->data = this;
    enet_peer_timeout(peer, 0, leftToUs, leftToUs);
}

Line::~Line() {
    close(Parting::Left);
}

std::chrono::milliseconds Line::roundTrip() const {
    return std::chrono::milliseconds(peer_ != nullptr ? peer_->roundTripTime : 0);
}

void Line::send(std::string_view message, Delivery delivery) {
    if (cipher_) {
        post(cipher_->seal(message, delivery), delivery);
    }
}

void Line::post(std::string_view packet, Delivery lane) {
    if (peer_ == nullptr) {
        return;
    }
    const bool reliable = lane == Delivery::Reliable;
    ENetPacket* made =
        enet_packet_create(packet.data(), packet.size(),
                           reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (reliable) {
        countUntilAcknowledged(*made, backlog_);
    }
    if (enet_peer_send(peer_, static_cast<enet_uint8>(lane), made) != 0) {
        enet_packet_destroy(made);
        close(Parting::Lost);
    }
    spoke_ = Clock::now();
}

std::optional<std::string> Line::receive() {
    if (inbox_.empty()) {
        return std::nullopt;
    }
    std::string message = std::move(inbox_.front());
    inbox_.pop_front();
    return message;
}

void Line::close(Parting why) {
    constexpr enet_uint32 lingering = 3000;
    if (ENetPeer* peer = peer_) {
        disconnected(why);
        inbox_.clear();
        enet_peer_timeout(peer, 0, lingering, lingering);
        enet_peer_disconnect(peer, static_cast<enet_uint32>(why));
    }
}

void Line::disconnected(Parting why) {
    std::exchange(peer_, nullptr)->data = nullptr;
    parting_ = why;
}

void Line::connected() {
    // The throttle would drop snapshots whenever the round trip rose. We keep our own budget.
    enet_peer_throttle_configure(peer_, 5000, 2, 0);
    answered_ = true;
    heard_ = Clock::now();
    if (own_ == nullptr) {
        post(packed(exchange_.share()), Delivery::Reliable);
    }
}

void Line::shakeHands(std::string_view packet) {
    using Side = Exchange::Side;
    if (own_ != nullptr) {
        const auto share = unpacked<PublicKey>(packet);
        cipher_ = share ? exchange_.agree(*share, Side::Server) : std::nullopt;
        if (cipher_) {
            post(packed(Welcome{exchange_.share(), own_->sign(oathOf(Side::Server, transcript()))}),
                 Delivery::Reliable);
        }
    } else if (const auto welcome = unpacked<Welcome>(packet)) {
        cipher_ = exchange_.agree(welcome->first, Side::Caller);
        if (cipher_ && !isSignedBy(pinned_, oathOf(Side::Server, transcript()), welcome->second)) {
            cipher_.reset();
            close(Parting::OtherServer);
        }
    }
    if (!cipher_) {
        close(Parting::Malformed);
    }
}

void Line::received(std::string packet, Delivery lane) {
    if (!cipher_) {
        if (lane == Delivery::Reliable) { // Heartbeats may overtake the handshake.
            shakeHands(packet);
        }
        return;
    }
    const Cipher::Verdict verdict = cipher_->open(packet, lane);
    if (verdict == Cipher::Verdict::Forged) {
        close(Parting::Malformed);
    } else if (verdict == Cipher::Verdict::Fresh) {
        heard_ = Clock::now();
        if (!packet.empty()) {
            inbox_.push_back(std::move(packet));
        }
    }
}

void Line::tend() {
    const Clock::time_point now = Clock::now();
    capWaits(*peer_, answered_);
    if (now - heard_ > (answered_ ? longestSilence : longestRinging)) {
        close(answered_ ? Parting::Lost : Parting::NoAnswer);
    } else if (now - spoke_ > heartbeat) {
        send({}, Delivery::Latest);
    }
}

} // namespace populace::net
