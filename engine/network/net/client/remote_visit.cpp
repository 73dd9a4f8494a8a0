#include "net/client/remote_visit.h"

#include "core/overloaded.h"
#include "net/bundles/custom_avatar.h"
#include "sim/state.h"
#include "sim/visitors/input_validation.h"

#include <thread>

namespace populace::net {
namespace {

using Stage = VisitStatus::Stage;

constexpr std::chrono::milliseconds reconnectDelay(500);
/// The limit on other visitors' avatars in one visit, so that a server cannot fill the memory.
constexpr std::size_t maxAvatars = 64;

template <class... Kinds>
bool isCommand(const ToServer& message) {
    const auto* command = std::get_if<Command>(&message);
    return command != nullptr && (std::holds_alternative<Kinds>(*command) || ...);
}

bool areOfOneKind(const ToServer& a, const ToServer& b) {
    const auto* first = std::get_if<Command>(&a);
    const auto* second = std::get_if<Command>(&b);
    return first != nullptr && second != nullptr ? first->index() == second->index()
                                                 : a.index() == b.index();
}

bool isValidVisitor(const VisitorInfo& one) {
    return isPlainLine(one.id, 2 * maxNameBytes) && genesAreValid(one.appearance.genes) &&
           (one.appearance.name.empty() || isPlainLine(one.appearance.name, maxNameBytes));
}

WhyAnswer answerOf(WhyReply reasons) {
    return {reasons.explanation ? Result<Explanation>(*std::move(reasons.explanation))
                                : error(std::move(reasons.fault))};
}

} // namespace

RemoteVisit::RemoteVisit(const ConnectOptions& connectOptions, WorldCache& worldCache)
    : connectOptions_(connectOptions), worldCache_(worldCache) {
    openConnection();
}

void RemoteVisit::openConnection() {
    server_.emplace(connectOptions_.invite, connectOptions_.identity,
                    connectOptions_.networkSimulation);
    reconnectAt_.reset();
    fetcher_ = {};
    worldInfo_.reset();
    worldRosterVersion_.reset();
    loads_ = false;
    blocks_.reset();

    awaitedAvatars_.clear();
    outbox_ = persistent_;
}

VisitStatus RemoteVisit::status() const {
    const bool reconnects = reconnectAt_ || (world_ && !server_->accessLevel());
    const Stage stage = over_                     ? Stage::Over
                        : reconnects              ? Stage::Reconnecting
                        : !server_->accessLevel() ? Stage::Connecting
                        : !worldInfo_             ? Stage::Unpublished
                        : isInSync()              ? Stage::Visiting
                                                  : Stage::Downloading;
    return {stage,
            static_cast<double>(fetcher_.receivedBytes()) /
                static_cast<double>(std::max<std::uint64_t>(fetcher_.totalBytes(), 1)),
            over_ || reconnects ? fault_ : "", server_->roundTrip()};
}

bool RemoteVisit::send(ToHost message) {
    return std::visit(
        [&]<class Message>(Message& it) {
            if constexpr (std::is_constructible_v<ToServer, Message>) {
                ToServer outgoing(std::move(it));
                const auto alike = [&](const ToServer& one) { return areOfOneKind(one, outgoing); };
                if (isCommand<Leave>(outgoing)) {
                    std::erase_if(persistent_, isCommand<Enter, SetAppearance, SetMood>);
                } else if (isCommand<Enter, SetAppearance, SetMood>(outgoing) ||
                           std::same_as<Message, Watch>) {
                    std::erase_if(persistent_, alike);
                    persistent_.push_back(outgoing);
                } else if (std::same_as<Message, TimedSteer>) {
                    std::erase_if(outbox_, alike);
                }
                outbox_.push_back(std::move(outgoing));
            }
            return std::is_constructible_v<ToServer, Message>;
        },
        message);
}

void RemoteVisit::pump(std::chrono::milliseconds wait) {
    sendPending();
    if (server_->disconnectReason()) {
        std::this_thread::sleep_for(wait);
    }
    server_->service(server_->disconnectReason() ? std::chrono::milliseconds() : wait);
    while (auto message = server_->receive()) {
        handleMessage(*std::move(message));
    }
    loadWorld();
    loadAvatars();
    if (const auto reason = server_->disconnectReason(); reason && !over_ && !reconnectAt_) {
        fault_ = explanationOf(*reason);
        const bool temporary =
            reason == DisconnectReason::Lost || reason == DisconnectReason::Stopped ||
            reason == DisconnectReason::NoAnswer || reason == DisconnectReason::UnknownHost;
        over_ = !temporary || (disconnects_ == 0 && !server_->accessLevel());
        disconnects_ += server_->accessLevel() ? 1 : 0;
        reconnectAt_ = Clock::now() + reconnectDelay;
    }
    if (!over_ && reconnectAt_ && Clock::now() > *reconnectAt_) {
        openConnection();
    }
    sendPending();
}

void RemoteVisit::sendPending() {
    if (!server_->accessLevel()) {
        return;
    }
    while (const auto want = fetcher_.nextRequest()) {
        server_->send(*want);
    }
    const SnapshotAck& receipt = replica_.ack();
    if (std::exchange(acknowledged_, receipt).members() != SnapshotAck(receipt).members()) {
        server_->send(receipt);
    }
    if (worldRosterVersion_) {
        for (ToServer& message : std::exchange(outbox_, {})) {
            server_->send(std::move(message));
        }
    }
    server_->flush();
}

void RemoteVisit::fail(const Diagnostics& reasons) {
    fault_ = std::ranges::find(reasons, Severity::Error, &Diagnostic::severity)->message;
    leave();
}

void RemoteVisit::leave() {
    over_ = true;
    server_->close(DisconnectReason::Left);
    server_->flush();
}

void RemoteVisit::handleMessage(FromServer message) {
    const auto require = [&](bool valid) {
        if (!valid) {
            server_->close(DisconnectReason::Malformed);
        }
        return valid;
    };
    std::visit(
        Overloaded{[&](WorldInfo& it) { handleMessage(std::move(it)); },
                   [&](VisitorList& it) { handleMessage(std::move(it)); },
                   [&](BlockChanges& it) { handleMessage(it); },
                   [&](SnapshotPacket& it) { require(!worldInfo_ || replica_.receivePacket(it)); },
                   [&](NearEvents& it) {
                       if (worldRosterVersion_ == it.rosterVersion) {
                           inbox_.emplace_back(EventBatch{std::move(it.events)});
                       }
                   },
                   [&](Chat& it) {
                       if (require(isPlainLine(it.speaker, 2 * maxNameBytes) &&
                                   isPlainLine(it.text, maxChatBytes))) {
                           inbox_.emplace_back(std::move(it));
                       }
                   },
                   [&](Refusal& it) { inbox_.emplace_back(Refusal{translatedById(it.reasons)}); },
                   [&](WhyReply& it) { inbox_.emplace_back(answerOf(std::move(it))); },
                   [&](ChunkRequest& it) {
                       // The server may fetch the avatar that we wear, and nothing else from the
                       // cache.
                       server_->send(Chunk{
                           it.digest == ownAvatar()
                               ? worldCache_.store().readChunk(it.digest, it.offset, chunkBytes)
                               : ""});
                   },
                   [&](Chunk& it) {
                       const Status taken =
                           require(fetcher_.awaitsChunk()) ? fetcher_.receiveChunk(it) : Done{};
                       append(fetchFaults_, taken.diagnostics());
                   },
                   [](auto& /*forPublishers*/) {}},
        message);
}

std::optional<Digest> RemoteVisit::ownAvatar() const {
    const auto dress = std::ranges::find_if(persistent_, isCommand<SetAppearance>);
    const auto avatar =
        dress == persistent_.end()
            ? std::nullopt
            : parseAvatarId(std::get<SetAppearance>(std::get<Command>(*dress)).appearance.wears);
    return avatar ? std::optional(avatar->digest) : std::nullopt;
}

void RemoteVisit::handleMessage(WorldInfo worldInfo) {
    if (const Status fits = worldInfo.manifest.check(); !fits) {
        fail(fits.diagnostics());
        return;
    }
    if (!worldInfo_ || worldInfo_->rosterVersion != worldInfo.rosterVersion) {
        replica_ = Replica(worldInfo.rosterVersion);
        acknowledged_ = replica_.ack();
        visitors_.clear();
    }
    worldInfo_ = std::move(worldInfo);
    loads_ = true;
    loading_ = {};
    fetchFaults_.clear();
}

void RemoteVisit::handleMessage(VisitorList visitors) {
    const std::size_t end = visitors.first + visitors.entries.size();
    if (visitors.first > visitors_.size() || end > maxVisitors ||
        !std::ranges::all_of(visitors.entries, isValidVisitor)) {
        server_->close(DisconnectReason::Malformed);
        return;
    }
    for (const auto& [id, appearance] : visitors.entries) {
        const auto avatar = parseAvatarId(appearance.wears);
        if (avatar && avatar->size <= maxAvatarSize && !avatars_.contains(appearance.wears) &&
            std::ranges::count(awaitedAvatars_, *avatar) == 0 &&
            avatars_.size() + awaitedAvatars_.size() < maxAvatars) {
            awaitedAvatars_.push_back(*avatar);
            fetcher_.add(worldCache_.store(), *avatar);
        }
    }
    visitors_.resize(std::max(visitors_.size(), end));
    std::ranges::move(visitors.entries, visitors_.begin() + visitors.first);
    ++rosterUpdates_;
}

void RemoteVisit::handleMessage(const BlockChanges& changes) {
    std::set<BuildingBlock> blocks(listOf(blocks_).begin(), listOf(blocks_).end());
    for (const BuildingBlock& block : changes.removed) {
        blocks.erase(block);
    }
    blocks.insert(changes.laid.begin(), changes.laid.end());
    if (blocks.size() > maxBlocks) {
        server_->close(DisconnectReason::Malformed);
    } else {
        blocks_ = std::make_shared<const std::vector<BuildingBlock>>(blocks.begin(), blocks.end());
    }
}

void RemoteVisit::loadWorld() {
    // A blob may fail because a newer revision has come out, whose `WorldInfo` is then on its way.
    constexpr std::size_t maxFetchFailures = 3;
    if (loads_ && fetcher_.idle() && !loading_.valid()) {
        for (const Blob& blob : worldInfo_->manifest.blobs()) {
            fetcher_.add(worldCache_.store(), blob);
        }
        if (fetcher_.idle()) {
            loading_ = worldCache_.load(worldInfo_->manifest);
        } else if (fetchFaults_.size() >= maxFetchFailures) {
            fail(fetchFaults_);
        }
    }
    if (!loads_ || !isReady(loading_)) {
        return;
    }
    loads_ = false;
    if (const auto& opened = loading_.get(); !opened) {
        fail(opened.diagnostics());
    } else if ((*opened)->state->agents != worldInfo_->agents) {
        fail({error(explanationOf(DisconnectReason::VersionMismatch))});
    } else {
        world_ = *opened;
        worldRosterVersion_ = worldInfo_->rosterVersion;
        ++revisions_;
    }
}

void RemoteVisit::loadAvatars() {
    if (isReady(decoding_)) {
        if (auto [blob, avatar] = decoding_.get(); avatar) {
            avatars_[avatarIdOf(blob)] = std::make_shared<const Asset>(*std::move(avatar));
        }
    }
    if (!decoding_.valid() && !awaitedAvatars_.empty() && fetcher_.idle()) {
        decoding_ = std::async(
            std::launch::async, [store = worldCache_.store(), blob = awaitedAvatars_.front()] {
                const auto bytes = store.read(blob);
                return std::pair(blob, bytes ? decodeAvatar(*bytes) : bytes.diagnostics());
            });
        awaitedAvatars_.pop_front();
    }
}

} // namespace populace::net
