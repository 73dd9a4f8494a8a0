#include "net/protocol.h"

#include "tick/command_serialization.h"

namespace populace {

// clang-format off
auto membersOf(TimedSteer& it) { return std::tie(it.steer, it.seconds); }
auto membersOf(Watch& it)      { return std::tie(it.every); }
auto membersOf(Pause& it)      { return std::tie(it.paused); }
auto membersOf(Pace& it)       { return std::tie(it.factor); }
auto membersOf(AskWhy& it)     { return std::tie(it.agent, it.about); }
auto membersOf(Chat& it)       { return std::tie(it.speaker, it.text); }
auto membersOf(MessageId& it)  { return std::tie(it.english, it.arguments); }
auto membersOf(Diagnostic& it) { return std::tie(it.severity, it.message, it.id); }
auto membersOf(Refusal& it)    { return std::tie(it.reasons); }
auto membersOf(Event& it) {
    return std::tie(it.kind, it.tick, it.subject, it.other, it.place, it.amount);
}
auto membersOf(Explanation& it) {
    return std::tie(it.sees, it.hears, it.lookedAt, it.triggered, it.feeling, it.mode, it.focus,
                    it.text);
}
// clang-format on

} // namespace populace

namespace populace::net {
namespace {

template <class... Unreliable>
Delivery deliveryOf(const auto& message) {
    return (std::holds_alternative<Unreliable>(message) || ...) ? Delivery::Latest
                                                                : Delivery::Reliable;
}

} // namespace

std::string encode(ToServer message) {
    return serialize(std::move(message));
}

std::string encode(FromServer message) {
    return serialize(std::move(message));
}

std::optional<ToServer> decodeToServer(std::string_view bytes) {
    return deserialize<ToServer>(bytes);
}

std::optional<FromServer> decodeFromServer(std::string_view bytes) {
    return deserialize<FromServer>(bytes);
}

void sendToServer(Connection& connection, ToServer message) {
    const Delivery delivery = deliveryOf<TimedSteer, SnapshotAck>(message);
    connection.send(encode(std::move(message)), delivery);
}

void sendToClient(Connection& connection, FromServer message) {
    const Delivery delivery = deliveryOf<SnapshotPacket, NearEvents>(message);
    connection.send(encode(std::move(message)), delivery);
}

} // namespace populace::net
