#pragma once

#include "session/messages.h"

namespace populace {

enum class Delivery {
    Reliable,
    Latest, ///< May be dropped once a newer message of its type has been sent.
};

/// One end of a connection. Messages arrive in the order that they were sent.
template <class Outgoing, class Incoming>
class Link {
public:
    virtual ~Link() = default;

    virtual void send(Outgoing message, Delivery delivery) = 0;
    /// Never blocks.
    virtual std::optional<Incoming> receive() = 0;
    /// False once the other end has gone, and all that it sent has been received.
    virtual bool open() const = 0;
};

using HostLink = Link<ToClient, ToHost>;
using ClientLink = Link<ToHost, ToClient>;

struct LinkPair {
    std::unique_ptr<HostLink> hostEnd;
    std::unique_ptr<ClientLink> clientEnd;
};

/// Hands messages over as they are, with no encoding. The ends may be on different threads.
LinkPair connectInMemory();

} // namespace populace
