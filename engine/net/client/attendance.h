#pragma once

#include "net/client/call.h"
#include "net/client/library.h"
#include "net/snapshots/replica.h"

namespace populace::net {

struct ConnectOptions {
    Invite invite;
    KeyPair identity = KeyPair::generate();
    NetworkSimulation networkSimulation;
};

/// How a visit stands.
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
    double progress = 0; ///< Of the world, while it is fetched.
    std::string fault;   ///< Why it is over, or dials again.
    std::chrono::milliseconds roundTrip{0};
};

/// One visit to a published world. It fetches each revision, and dials again when the line is lost.
class RemoteVisit {
public:
    /// The library must outlive it.
    RemoteVisit(const ConnectOptions& connectOptions, WorldCache& worldCache);

    void pump(std::chrono::milliseconds wait = {});
    /// It waits until the world has come. Those that hold, such as `Enter`, are sent again on each
    /// new line. Returns false for one that only an editor's own host takes.
    bool send(ToHost message);
    /// On a spoilt link, the server hears of it only if it is pumped for a while yet.
    void leave();

    VisitStatus status() const;
    /// Whether the premises are those that the replica's indices are of.
    bool isInSync() const {
        return world_ && worldInfo_ && worldInfo_->rosterVersion == worldRosterVersion_;
    }
    /// Null until the first has come.
    const SharedLoadedWorld& world() const { return world_; }
    const Replica& replica() const { return replica_; }
    const std::vector<VisitorInfo>& visitors() const { return visitors_; }
    const Blocks& blocks() const { return blocks_; }
    /// By what visitors wear. One that has yet to come, or was unsound, is not among them.
    const Assets& avatars() const { return avatars_; }
    // Each goes up when the thing changes.
    unsigned revisions() const { return revisions_; }
    unsigned rosterUpdates() const { return rosterUpdates_; }
    /// How often the line has been lost.
    unsigned disconnectCount() const { return disconnects_; }

    /// Refusals, chat, answers and happenings.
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
