#pragma once

#include "net/server/data_store.h"
#include "net/server/rate_limiter.h"
#include "net/server/replicator.h"

#include <future>

namespace populace::net {

/// What the server shares with its client sessions.
struct ServerContext {
    DataStore& dataStore;
    std::function<void(const std::string&)> log;
    std::unique_ptr<HostedWorld> hostedWorld; ///< Null until something is published.
    std::set<Digest> validAvatars;            ///< Checked avatars, which others may download.
};

/// The server's side of one authenticated client. It trusts nothing that the client says about who
/// or where it is.
class ClientSession {
public:
    ClientSession(ServerContext& context, std::unique_ptr<Connection> connection,
                  const Credentials& credentials, AccessLevel accessLevel);

    Connection& connection() const { return *connection_; }
    const PublicKey& key() const { return key_; }
    const Token& token() const { return token_; }
    AccessLevel accessLevel() const { return accessLevel_; }
    /// Empty until it has entered.
    const std::string& name() const { return name_; }
    BlobFetcher& fetcher() { return fetcher_; }
    Replicator& replicator() { return replicator_; }
    /// The errors of blobs that failed to download.
    Diagnostics takeFetchFaults() { return std::exchange(fetchFaults_, {}); }
    /// The avatar that it wears, or is about to.
    const std::optional<Blob>& avatar() const { return avatar_; }

    /// Handles the received messages, and returns those that the server itself must act on.
    std::vector<std::variant<PublishRequest, AdminRequest>> receiveMessages();
    /// Sends the host's messages on to the client.
    void sendUpdates();

private:
    void refuse(Phrase reason) const;
    void forward(ToHost message);
    void handleMessage(Command command);
    void handleMessage(ChunkRequest request);
    void handleMessage(const Chunk& chunk);
    void enter(Enter entry);
    void setAppearance(Appearance appearance);
    void updateAvatar();
    bool mayDownload(const Digest& digest) const;
    void sendChunks();

    ServerContext& context_;
    std::unique_ptr<Connection> connection_;
    PublicKey key_;
    Token token_;
    AccessLevel accessLevel_;
    std::string name_;
    RateLimiter rateLimiter_;
    std::unique_ptr<ClientLink> link_; ///< Null until a world runs.
    Replicator replicator_;

    BlobFetcher fetcher_;
    Diagnostics fetchFaults_;
    std::deque<ChunkRequest> chunkRequests_;
    std::optional<Blob> avatar_;
    std::optional<Appearance> awaited_; ///< Until its avatar has arrived and been validated.
    std::future<Diagnostics> validation_;
    Blob validatingAvatar_;
};

} // namespace populace::net
