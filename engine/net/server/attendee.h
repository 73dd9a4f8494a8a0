#pragma once

#include "net/server/allowance.h"
#include "net/server/broadcast.h"
#include "net/server/depot.h"

#include <future>

namespace populace::net {

/// What the server shares with those who have called it.
struct ServerContext {
    DataStore& dataStore;
    std::function<void(const std::string&)> log;
    std::unique_ptr<HostedWorld> hostedWorld; ///< Null until something is published.
    std::set<Digest> validAvatars;            ///< The avatars that may be handed on.
};

/// One caller whose credentials were good. It believes nothing that the caller says of who or where
/// they are.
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
    /// Why blobs that it was fetching did not come.
    Diagnostics takeFetchFaults() { return std::exchange(fetchFaults_, {}); }
    /// The avatar that it wears, or is about to.
    const std::optional<Blob>& avatar() const { return avatar_; }

    /// Takes what has come, and returns what is for the server itself to act on.
    std::vector<std::variant<PublishRequest, AdminRequest>> receiveMessages();
    /// Passes on what the host has said.
    void sendUpdates();

private:
    void refuse(std::string reason) const;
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
    std::optional<Appearance> awaited_; ///< Until its avatar has come, and been vetted.
    std::future<Diagnostics> validation_;
    Blob validatingAvatar_;
};

} // namespace populace::net
