#pragma once

#include "net/client/call.h"

namespace populace::net {

/// A publisher's or the owner's dealings with a server. Each waits for its reply, and dials first
/// if it must.
class AdminClient {
public:
    /// Is called over and over with what has come of an offer, and returns whether to go on.
    using ProgressCallback = std::function<bool(const UploadProgress&)>;

    explicit AdminClient(Invite invite, ProgressCallback onProgress = {},
                         NetworkSimulation networkSimulation = {})
        : invite_(std::move(invite)), onProgress_(std::move(onProgress)),
          networkSimulation_(networkSimulation) {}

    Result<AdminReply> publish(const Bundle& bundle, bool live = false);
    Result<AdminReply> sendRequest(const AdminRequest& adminRequest);
    /// Of blobs, in the last publication.
    std::uint64_t bytesSent() const { return bytesSent_; }

private:
    Result<AdminReply> requestAndWait(const ToServer& request, const Bundle* bundle);
    std::optional<AdminReply> pollReply(const Bundle* bundle, UploadProgress& uploadProgress);

    Invite invite_;
    ProgressCallback onProgress_;
    NetworkSimulation networkSimulation_;
    std::optional<ServerConnection> server_;
    std::uint64_t bytesSent_ = 0;
};

} // namespace populace::net
