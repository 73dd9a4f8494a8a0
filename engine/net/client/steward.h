#pragma once

#include "net/client/call.h"

namespace populace::net {

/// A publisher's or the owner's dealings with a server. Each waits for its reply, and dials first
/// if it must.
class Steward {
public:
    /// Is called over and over with what has come of an offer, and returns whether to go on.
    using Patience = std::function<bool(const Uptake&)>;

    explicit Steward(Invite invite, Patience patience = {}, Spoilage spoilage = {})
        : invite_(std::move(invite)), patience_(std::move(patience)), spoilage_(spoilage) {}

    Result<Reply> publish(const Parcel& parcel, bool live = false);
    Result<Reply> direct(const Directive& directive);
    /// Of blobs, in the last publication.
    std::uint64_t bytesSent() const { return bytesSent_; }

private:
    Result<Reply> ask(const ToServer& request, const Parcel* parcel);
    std::optional<Reply> listen(const Parcel* parcel, Uptake& uptake);

    Invite invite_;
    Patience patience_;
    Spoilage spoilage_;
    std::optional<Call> call_;
    std::uint64_t bytesSent_ = 0;
};

} // namespace populace::net
