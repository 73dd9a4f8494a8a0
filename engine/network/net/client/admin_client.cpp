#include "net/client/admin_client.h"

#include "core/language.h"

namespace populace::net {

Result<AdminReply> AdminClient::publish(const Bundle& bundle, bool live) {
    const Status fits = bundle.manifest().check();
    bytesSent_ = 0;
    return fits ? requestAndWait(PublishRequest{bundle.manifest(), live}, &bundle)
                : fits.diagnostics();
}

Result<AdminReply> AdminClient::sendRequest(const AdminRequest& adminRequest) {
    return requestAndWait(adminRequest, nullptr);
}

std::optional<AdminReply> AdminClient::pollReply(const Bundle* bundle,
                                                 UploadProgress& uploadProgress) {
    while (auto message = server_->receive()) {
        if (auto* reply = std::get_if<AdminReply>(&*message)) {
            return std::move(*reply);
        }
        if (const auto* want = std::get_if<ChunkRequest>(&*message)) {
            const std::string_view bytes = bundle != nullptr ? bundle->bytesOf(want->digest) : "";
            Chunk piece{std::string(
                bytes.substr(std::min<std::size_t>(want->offset, bytes.size()), chunkBytes))};
            bytesSent_ += piece.bytes.size();
            server_->send(std::move(piece));
        } else if (const auto* update = std::get_if<UploadProgress>(&*message)) {
            uploadProgress = *update;
        }
    }
    return std::nullopt;
}

Result<AdminReply> AdminClient::requestAndWait(const ToServer& request, const Bundle* bundle) {
    if (server_) {
        server_->service();
    }
    if (!server_ || server_->disconnectReason()) {
        server_.emplace(invite_, KeyPair::generate(), networkSimulation_);
    }
    UploadProgress uploadProgress;
    for (bool asked = false; !server_->disconnectReason();) {
        if (server_->accessLevel() && !std::exchange(asked, true)) {
            server_->send(request);
        }
        server_->service(std::chrono::milliseconds(2));
        if (auto reply = pollReply(bundle, uploadProgress)) {
            server_->flush();
            const Diagnostics diagnostics = translatedById(reply->diagnostics);
            return {*std::move(reply), diagnostics};
        }
        if (onProgress_ && !onProgress_(uploadProgress)) {
            server_.reset();
            return error(say("it was cancelled"));
        }
    }
    return error(explanationOf(*server_->disconnectReason()));
}

} // namespace populace::net
