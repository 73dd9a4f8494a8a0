#pragma once

#include "net/client/server_connection.h"
#include "net/client/world_cache.h"
#include "net/snapshots/replica.h"

namespace populace::net {

struct ConnectOptions {
    Invite invite;
    KeyPair identity = KeyPair::generate();
    NetworkSimulation networkSimulation;
};

/// The status of a visit.
struct VisitStatus {
    enum class Stage : std::uint8_t {
        Connecting,
        Unpublished,
        Downloading,
        Visiting,
        Reconnecting,
        Over
    };

    Stage stage = Stage::Connecting;
    double progress = 0; ///< The fraction of the world that is downloaded.
    std::string fault;   ///< Why it ended, or is reconnecting.
    std::chrono::milliseconds roundTrip{0};
};

/// One visit to a published world. It downloads each revision, and reconnects when the connection
/// is lost.
class RemoteVisit {
public:
    /// The cache must outlive it.
    RemoteVisit(const ConnectOptions& connectOptions, WorldCache& worldCache);

    void pump(std::chrono::milliseconds wait = {});
    /// Queues a message until the world has loaded. Persistent ones, such as `Enter`, are sent
    /// again after a reconnect. Returns false for a message that only an editor's own host accepts.
    bool send(ToHost message);
    /// With network simulation, the server hears of it only if `pump` is called for a while longer.
    void leave();

    VisitStatus status() const;
    /// Whether the loaded world is the one that the replica's indices refer to.
    bool isInSync() const {
        return world_ && worldInfo_ && worldInfo_->rosterVersion == worldRosterVersion_;
    }
    /// Null until the first world has loaded.
    const SharedLoadedWorld& world() const { return world_; }
    const Replica& replica() const { return replica_; }
    const std::vector<VisitorInfo>& visitors() const { return visitors_; }
    const Blocks& blocks() const { return blocks_; }
    /// Keyed by what visitors wear. Avatars that are pending or invalid are left out.
    const Assets& avatars() const { return avatars_; }
    // Counters that go up when the world or the visitors change.
    unsigned revisions() const { return revisions_; }
    unsigned rosterUpdates() const { return rosterUpdates_; }
    /// How often the connection has been lost.
    unsigned disconnectCount() const { return disconnects_; }

    /// Takes the received refusals, chat, answers and events.
    std::vector<ToClient> takeMessages() { return std::exchange(inbox_, {}); }
    std::uint64_t bytesReceived() const { return server_->bytesReceived(); }

private:
    void openConnection();
    void handleMessage(FromServer message);
    void handleMessage(WorldInfo worldInfo);
    void handleMessage(VisitorList visitors);
    void handleMessage(const BlockChanges& changes);
    void fail(const Diagnostics& reasons);
    void loadWorld();
    void loadAvatars();
    void sendPending();
    std::optional<Digest> ownAvatar() const;

    ConnectOptions connectOptions_;
    WorldCache& worldCache_;
    std::optional<ServerConnection> server_;
    std::string fault_;
    bool over_ = false;
    std::optional<Clock::time_point> reconnectAt_;
    unsigned disconnects_ = 0;

    BlobFetcher fetcher_;
    Diagnostics fetchFaults_;
    std::optional<WorldInfo> worldInfo_;
    bool loads_ = false;
    WorldCache::PendingWorld loading_;
    SharedLoadedWorld world_;
    std::optional<std::uint8_t> worldRosterVersion_;
    unsigned revisions_ = 0;

    Replica replica_;
    SnapshotAck acknowledged_;
    std::vector<VisitorInfo> visitors_;
    unsigned rosterUpdates_ = 0;
    Blocks blocks_;
    Assets avatars_;

    std::deque<Blob> awaitedAvatars_;
    std::future<std::pair<Blob, Result<Asset>>> decoding_;

    std::vector<ToServer> persistent_;
    std::vector<ToServer> outbox_;
    std::vector<ToClient> inbox_;
};

} // namespace populace::net
