#include "net/client/call.h"

namespace populace::net {

Call::Call(const Invite& invite, const KeyPair& identity, Spoilage spoilage)
    : token_(invite.token), identity_(identity),
      line_(endpoint_ ? endpoint_->dial(invite, spoilage) : nullptr) {}

void Call::service(std::chrono::milliseconds wait) {
    if (!line_) {
        return;
    }
    endpoint_->service(wait);
    if (line_->secure() && !std::exchange(introduced_, true)) {
        const Signature oath = identity_.sign(oathOf(Exchange::Side::Caller, line_->transcript()));
        send(Credentials{token_, identity_.publicKey(), oath});
        flush();
    }
}

std::optional<FromServer> Call::receive() {
    while (const auto bytes = line_ ? line_->receive() : std::nullopt) {
        auto message = decodeFromServer(*bytes);
        if (!message) {
            close(Parting::Malformed);
        } else if (const auto* admitted = std::get_if<Admitted>(&*message)) {
            right_ = admitted->right;
        } else {
            return message;
        }
    }
    return std::nullopt;
}

void Call::send(ToServer message) {
    if (line_) {
        net::send(*line_, std::move(message));
    }
}

void Call::flush() {
    if (line_) {
        endpoint_->flush();
    }
}

void Call::close(Parting why) {
    if (line_) {
        line_->close(why);
    }
}

std::optional<Parting> Call::parting() const {
    return line_ ? line_->parting() : endpoint_ ? Parting::UnknownHost : Parting::NoAnswer;
}

std::chrono::milliseconds Call::roundTrip() const {
    return line_ ? line_->roundTrip() : std::chrono::milliseconds();
}

} // namespace populace::net
