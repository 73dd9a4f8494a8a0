#pragma once

#include "net/bundles/bundle.h"
#include "net/bundles/transfer.h"
#include "net/snapshots/snapshot_packet.h"
#include "net/transport/connection.h"
#include "net/transport/invite.h"

// The network protocol: every message between client and server. Any change to one needs a new
// `protocolVersion`.

namespace populace::net {

/// Each level includes the ones before it.
enum class AccessLevel : std::uint8_t {
    Visit,
    Publish, ///< Also to restore, to kick and ban, and to be the running world's author.
    Own,     ///< Also to give out and revoke invites.
    Last = Own
};

// Messages from a client.

/// Authenticates the client. It is the first message, and is sent once.
struct Credentials {
    Token token{};
    PublicKey key{};
    Signature signature{};

    auto members() { return std::tie(token, key, signature); }
};

/// Publishes a world. An `AdminReply` follows, once the server has fetched what it lacks.
struct PublishRequest {
    Manifest manifest;
    /// An edit to the running world, which leaves everyone where they are and is no new revision.
    bool live = false;

    auto members() { return std::tie(manifest, live); }
};

/// An `AdminReply` follows.
struct AdminRequest {
    enum class Verb : std::uint8_t {
        Status,
        Restore,
        Kick,
        Ban,
        Unban,
        Demolish,
        InviteVisitor,
        InvitePublisher,
        Revoke,
        Last = Revoke
    };

    Verb verb = Verb::Status;
    std::string subject; ///< A visitor's name, or an invite.

    auto members() { return std::tie(verb, subject); }
};

using ToServer =
    std::variant<Credentials, Command, TimedSteer, Watch, Pause, StepOnce, Pace, AskWhy,
                 SnapshotAck, ChunkRequest, Chunk, PublishRequest, AdminRequest>;

// Messages from the server.

struct Admitted {
    AccessLevel right = AccessLevel::Visit;

    auto members() { return std::tie(right); }
};

/// Describes the running world. A client builds the agents' profiles from it, so they are never
/// sent.
struct WorldInfo {
    Manifest manifest;
    Inhabitant agents = 0;
    std::uint8_t rosterVersion = 0; ///< Changes when the inhabitants' indices do.

    auto members() { return std::tie(manifest, agents, rosterVersion); }
};

struct VisitorInfo {
    std::string id;
    Appearance appearance;

    auto members() { return std::tie(id, appearance); }
};

struct VisitorList {
    std::uint32_t first = 0; ///< An index among the visitors.
    std::vector<VisitorInfo> entries;

    auto members() { return std::tie(first, entries); }
};

struct BlockChanges {
    std::vector<BuildingBlock> removed;
    std::vector<BuildingBlock> laid;

    auto members() { return std::tie(removed, laid); }
};

struct NearEvents {
    std::uint8_t rosterVersion = 0;
    std::vector<Event> events;

    auto members() { return std::tie(rosterVersion, events); }
};

/// A `WhyAnswer` without the conditions, which only an editor can act on.
struct WhyReply {
    std::optional<Explanation> explanation;
    std::string fault;

    auto members() { return std::tie(explanation, fault); }
};

/// How much of a published world has been uploaded, in bytes.
struct UploadProgress {
    std::uint64_t fetched = 0;
    std::uint64_t wanted = 0;

    auto members() { return std::tie(fetched, wanted); }
};

struct ServerStatus {
    struct OnlineVisitor {
        std::string name;
        std::uint32_t roundTrip = 0; ///< In milliseconds.

        auto members() { return std::tie(name, roundTrip); }
    };

    std::string world;
    std::uint32_t revision = 0; ///< Zero until something is published.
    bool restorable = false;
    Tick tick = 0;
    Inhabitant agents = 0;
    std::uint32_t blocks = 0;
    float load = 0; ///< The recent fraction of time that the server was busy.
    std::vector<OnlineVisitor> visitors;
    std::vector<std::string> banned;
    std::string invite; ///< For visitors.

    auto members() {
        return std::tie(world, revision, restorable, tick, agents, blocks, load, visitors, banned,
                        invite);
    }
};

struct AdminReply {
    Diagnostics diagnostics; ///< It failed if one is an error.
    std::string invite;      ///< The one that was asked for.
    ServerStatus status;

    auto members() { return std::tie(diagnostics, invite, status); }
};

using FromServer =
    std::variant<Admitted, WorldInfo, VisitorList, BlockChanges, SnapshotPacket, NearEvents, Chat,
                 Refusal, WhyReply, ChunkRequest, Chunk, UploadProgress, AdminReply>;

std::string encode(ToServer message);
std::string encode(FromServer message);
/// Each returns nothing for a malformed message.
std::optional<ToServer> decodeToServer(std::string_view bytes);
std::optional<FromServer> decodeFromServer(std::string_view bytes);

/// Messages that are soon outdated are sent unreliably.
void sendToServer(Connection& connection, ToServer message);
void sendToClient(Connection& connection, FromServer message);

} // namespace populace::net
