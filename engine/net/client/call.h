#pragma once

#include "net/line/endpoint.h"
#include "net/protocol.h"

namespace populace::net {

/// One connection to a server, from dialling until it ends.
class Call {
public:
    Call(const Invite& invite, const KeyPair& identity, Spoilage spoilage = {});

    void service(std::chrono::milliseconds wait = {});
    /// A malformed one ends the call.
    std::optional<FromServer> receive();
    /// Only once it is admitted.
    void send(ToServer message);
    /// Puts what has been sent on its way.
    void flush();
    void close(Parting why);

    /// None until it is admitted.
    const std::optional<Right>& right() const { return right_; }
    std::optional<Parting> parting() const;
    std::chrono::milliseconds roundTrip() const;
    std::uint64_t bytesReceived() const { return endpoint_ ? endpoint_->bytesReceived() : 0; }

private:
    Token token_;
    KeyPair identity_;

    Result<Endpoint> endpoint_ = Endpoint::calling();
    std::unique_ptr<Line> line_;
    bool introduced_ = false;
    std::optional<Right> right_;
};

} // namespace populace::net
