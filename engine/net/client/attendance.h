#pragma once

#include "net/client/call.h"
#include "net/client/library.h"
#include "net/snapshots/replica.h"

namespace populace::net {

struct Journey {
    Invite invite;
    KeyPair identity = KeyPair::fresh();
    Spoilage spoilage;
};

/// How a visit stands.
struct Standing {
    enum class Stage : std::uint8_t { Dialling, Unpublished, Fetching, Visiting, Redialling, Over };

    Stage stage = Stage::Dialling;
    double share = 0;  ///< Of the world, while it is fetched.
    std::string fault; ///< Why it is over, or dials again.
    std::chrono::milliseconds roundTrip{0};
};

/// One visit to a published world. It fetches each revision, and dials again when the line is lost.
class Attendance {
public:
    /// The library must outlive it.
    Attendance(const Journey& journey, Library& library);

    void pump(std::chrono::milliseconds wait = {});
    /// It waits until the world has come. Those that hold, such as `Enter`, are sent again on each
    /// new line. Returns false for one that only an editor's own host takes.
    bool send(ToHost message);
    /// On a spoilt link, the server hears of it only if it is pumped for a while yet.
    void leave();

    Standing standing() const;
    /// Whether the premises are those that the replica's indices are of.
    bool inStep() const { return premises_ && bill_ && bill_->cast == premisesCast_; }
    /// Null until the first has come.
    const SharedPremises& premises() const { return premises_; }
    const Replica& replica() const { return replica_; }
    const std::vector<Appearance>& visitors() const { return visitors_; }
    const Blocks& blocks() const { return blocks_; }
    /// By what visitors wear. One that has yet to come, or was unsound, is not among them.
    const Assets& avatars() const { return avatars_; }
    // Each goes up when the thing changes.
    unsigned revisions() const { return revisions_; }
    unsigned arrivals() const { return arrivals_; }
    /// How often the line has been lost.
    unsigned drops() const { return lines_; }

    /// Refusals, chat, answers and happenings.
    std::vector<ToClient> takeMail() { return std::exchange(mail_, {}); }
    std::uint64_t bytesReceived() const { return call_->bytesReceived(); }

private:
    void dial();
    void take(FromServer message);
    void take(Bill bill);
    void take(Visitors visitors);
    void take(const Building& building);
    void fail(const Diagnostics& reasons);
    void loadWorld();
    void loadAvatars();
    void speak();
    std::optional<Digest> ownAvatar() const;

    Journey journey_;
    Library& library_;
    std::optional<Call> call_;
    std::string fault_;
    bool over_ = false;
    std::optional<Clock::time_point> redialsAt_;
    unsigned lines_ = 0;

    Fetcher fetcher_;
    Diagnostics fetchFaults_;
    std::optional<Bill> bill_;
    bool loads_ = false;
    Library::Opening opening_;
    SharedPremises premises_;
    std::optional<std::uint8_t> premisesCast_;
    unsigned revisions_ = 0;

    Replica replica_;
    Receipt acknowledged_;
    std::vector<Appearance> visitors_;
    unsigned arrivals_ = 0;
    Blocks blocks_;
    Assets avatars_;

    std::deque<Blob> awaitedAvatars_;
    std::future<std::pair<Blob, Result<Asset>>> decoding_;

    std::vector<ToServer> holding_;
    std::vector<ToServer> outbox_;
    std::vector<ToClient> mail_;
};

} // namespace populace::net
