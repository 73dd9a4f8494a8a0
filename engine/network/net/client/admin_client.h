#pragma once

#include "net/client/server_connection.h"

namespace populace::net {

/// The client with which a publisher or the owner administers a server. Each request blocks until
/// its reply, and connects first if necessary.
class AdminClient {
public:
    /// Called repeatedly with the upload's progress. It returns whether to continue.
    using ProgressCallback = std::function<bool(const UploadProgress&)>;

    explicit AdminClient(Invite invite, ProgressCallback onProgress = {},
                         NetworkSimulation networkSimulation = {})
        : invite_(std::move(invite)), onProgress_(std::move(onProgress)),
          networkSimulation_(networkSimulation) {}

    Result<AdminReply> publish(const Bundle& bundle, bool live = false);
    Result<AdminReply> sendRequest(const AdminRequest& adminRequest);
    /// The blob bytes that the last publication sent.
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
