#include "net/client/server_connection.h"

namespace populace::net {

ServerConnection::ServerConnection(const Invite& invite, const KeyPair& identity,
                                   NetworkSimulation networkSimulation)
    : token_(invite.token), identity_(identity),
      connection_(endpoint_ ? endpoint_->connectTo(invite, networkSimulation) : nullptr) {}

void ServerConnection::service(std::chrono::milliseconds wait) {
    if (!connection_) {
        return;
    }
    endpoint_->service(wait);
    if (connection_->secure() && !std::exchange(credentialsSent_, true)) {
        const Signature signature = identity_.sign(
            authenticationText(KeyExchange::Side::Client, connection_->transcript()));
        send(Credentials{token_, identity_.publicKey(), signature});
        flush();
    }
}

std::optional<FromServer> ServerConnection::receive() {
    while (const auto bytes = connection_ ? connection_->receive() : std::nullopt) {
        auto message = decodeFromServer(*bytes);
        if (!message) {
            close(DisconnectReason::Malformed);
        } else if (const auto* admitted = std::get_if<Admitted>(&*message)) {
            accessLevel_ = admitted->right;
        } else {
            return message;
        }
    }
    return std::nullopt;
}

void ServerConnection::send(ToServer message) {
    if (connection_) {
        net::sendToServer(*connection_, std::move(message));
    }
}

void ServerConnection::flush() {
    if (connection_) {
        endpoint_->flush();
    }
}

void ServerConnection::close(DisconnectReason why) {
    if (connection_) {
        connection_->close(why);
    }
}

std::optional<DisconnectReason> ServerConnection::disconnectReason() const {
    return connection_ ? connection_->disconnectReason()
           : endpoint_ ? DisconnectReason::UnknownHost
                       : DisconnectReason::NoAnswer;
}

std::chrono::milliseconds ServerConnection::roundTrip() const {
    return connection_ ? connection_->roundTrip() : std::chrono::milliseconds();
}

} // namespace populace::net
