#include "net/server/client_session.h"

#include "core/language.h"
#include "core/overloaded.h"
#include "net/bundles/custom_avatar.h"
#include "sim/visitors/input_validation.h"

#include <fmt/core.h>

namespace populace::net {
namespace {

/// A client with this many unacknowledged bytes is not reading.
constexpr std::size_t maxBacklog = std::size_t{8} << 20U;
constexpr std::size_t maxWearsBytes = 256;

} // namespace

ClientSession::ClientSession(ServerContext& context, std::unique_ptr<Connection> connection,
                             const Credentials& credentials, AccessLevel accessLevel)
    : context_(context), connection_(std::move(connection)), key_(credentials.key),
      token_(credentials.token), accessLevel_(accessLevel) {
    sendToClient(*connection_, Admitted{accessLevel});
}

void ClientSession::refuse(Phrase reason) const {
    sendToClient(*connection_, Refusal{{error(std::move(reason))}});
}

std::vector<std::variant<PublishRequest, AdminRequest>> ClientSession::receiveMessages() {
    std::vector<std::variant<PublishRequest, AdminRequest>> requests;
    while (const auto bytes = connection_->receive()) {
        auto message = decodeToServer(*bytes);
        const auto verdict =
            message ? rateLimiter_.spend(*message, Clock::now()) : RateLimiter::Decision::Flooding;
        if (verdict == RateLimiter::Decision::Flooding) {
            connection_->close(message ? DisconnectReason::RateLimited
                                       : DisconnectReason::Malformed);
            break;
        }
        if (verdict == RateLimiter::Decision::Refused) {
            const Diagnostics reasons{error(phrase("too many requests at once; wait a moment"))};
            const bool asks = std::holds_alternative<PublishRequest>(*message) ||
                              std::holds_alternative<AdminRequest>(*message);
            sendToClient(*connection_, asks ? FromServer(AdminReply{reasons}) : Refusal{reasons});
            continue;
        }
        std::visit(
            Overloaded{[&](Credentials&) { connection_->close(DisconnectReason::Malformed); },
                       [&](Command& it) { handleMessage(std::move(it)); },
                       [&](SnapshotAck& it) { replicator_.acknowledge(it); },
                       [&](ChunkRequest& it) { handleMessage(it); },
                       [&](Chunk& it) { handleMessage(it); },
                       [&](PublishRequest& it) { requests.emplace_back(std::move(it)); },
                       [&](AdminRequest& it) { requests.emplace_back(std::move(it)); },
                       [&](Watch& it) {
                           replicator_.setWatching(it.every > 0);
                           forward(it);
                       },
                       [&](auto& forTheHost) { forward(std::move(forTheHost)); }},
            *message);
    }
    updateAvatar();
    while (const auto request = fetcher_.nextRequest()) {
        sendToClient(*connection_, *request);
    }
    sendChunks();
    return requests;
}

void ClientSession::sendUpdates() {
    if (!link_ && context_.hostedWorld) {
        LinkPair links = connectInMemory();
        link_ = std::move(links.clientEnd);
        context_.hostedWorld->host().admit(std::move(links.hostEnd),
                                           accessLevel_ >= AccessLevel::Publish ? Rights::Author
                                                                                : Rights::Visitor,
                                           Host::Profiles::OfVisitors);
    }
    if (link_) {
        replicator_.relay(*link_, *context_.hostedWorld, *connection_);
    }
    if (connection_->backlog() > maxBacklog) {
        connection_->close(DisconnectReason::RateLimited);
    }
}

void ClientSession::forward(ToHost message) {
    if (link_) {
        link_->send(std::move(message), Delivery::Reliable);
    } else {
        refuse(phrase("nothing is published on this server yet"));
    }
}

void ClientSession::handleMessage(Command command) {
    std::visit(Overloaded{[&](Enter& it) { enter(std::move(it)); },
                          [&](SetAppearance& it) { setAppearance(std::move(it.appearance)); },
                          [&](UpdateProject&) {
                              refuse(phrase("a published world is changed by publishing it"));
                          },
                          [&](RestoreState&) {
                              refuse(phrase("a published world is changed by publishing it"));
                          },
                          [&](auto& other) { forward(std::move(other)); }},
               command);
}

/// The requested id is only a suggestion, and only the first time. The visitor enters where it last
/// was, or else at the entry.
void ClientSession::enter(Enter entry) {
    if (!link_ || !isPlainLine(entry.id, maxNameBytes) || entry.wears.size() > maxWearsBytes) {
        refuse(link_ ? phrase("a name is one line of plain text, of at most {} bytes", maxNameBytes)
                     : phrase("nothing is published on this server yet"));
        return;
    }
    UserRegistry& users = context_.dataStore.users();
    const State& state = context_.hostedWorld->state();
    name_ = users.claimName(key_, std::string(trimmed(entry.id)));
    entry.id = users.idOf(key_);
    while (state.find(entry.id) < state.agents) {
        entry.id += '\'';
    }
    if (accessLevel_ < AccessLevel::Publish || !entry.at) {
        const Inhabitant known = state.find(entry.id);
        entry.at = known == nobody ? std::nullopt
                                   : std::optional(Placement{state.kinematics[known].position,
                                                             state.kinematics[known].heading});
    }
    entry.wears = parseAvatarId(entry.wears) ? "" : entry.wears;
    context_.log(fmt::format("{} enters from {}", inQuotes(name_), connection_->remoteHost()));
    forward(std::move(entry));
}

void ClientSession::setAppearance(Appearance appearance) {
    if (name_.empty() || appearance.wears.size() > maxWearsBytes ||
        !(appearance.name.empty() || isPlainLine(appearance.name, maxNameBytes))) {
        refuse(
            phrase("only a visitor who is in the world, and has a plain name, can change avatar"));
        return;
    }
    appearance.name = name_ = context_.dataStore.users().claimName(
        key_, appearance.name.empty() ? name_ : std::string(trimmed(appearance.name)));
    awaited_.reset();
    avatar_ = parseAvatarId(appearance.wears);
    if (avatar_ && !context_.hostedWorld->state().settings.visitors.ownAvatars) {
        refuse(phrase(
            "this world's author does not allow visitors' own avatars, so you wear a stock body"));
    } else if (avatar_ && avatar_->size > maxAvatarSize) {
        refuse(phrase("an avatar may take at most {} MB", maxAvatarSize >> 20U));
    } else if (avatar_) {
        awaited_ = appearance;
    }
    appearance.wears = avatar_ ? "" : appearance.wears;
    avatar_ = awaited_ ? avatar_ : std::nullopt;
    forward(SetAppearance{.appearance = std::move(appearance)});
}

/// A step at a time: it fetches the avatar, validates it on another thread, and then wears it.
void ClientSession::updateAvatar() {
    const BlobStore& store = context_.dataStore.avatars();
    Diagnostics faults;
    if (validation_.valid()) {
        if (validation_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            return;
        }
        faults = validation_.get();
        if (faults.empty()) {
            context_.validAvatars.insert(validatingAvatar_.digest);
        }
    }
    if (!awaited_ || !fetcher_.idle()) {
        return;
    }
    append(faults, std::exchange(fetchFaults_, {}));
    if (!faults.empty()) {
        sendToClient(*connection_, Refusal{faults});
        awaited_.reset();
        avatar_.reset();
    } else if (!store.has(*avatar_)) {
        fetcher_.add(store, *avatar_);
    } else if (context_.validAvatars.contains(avatar_->digest)) {
        forward(SetAppearance{.appearance = *std::exchange(awaited_, {})});
    } else {
        validatingAvatar_ = *avatar_;
        validation_ = std::async(std::launch::async, [&store, blob = validatingAvatar_] {
            const auto bytes = store.read(blob);
            return bytes ? decodeAvatar(*bytes).diagnostics() : bytes.diagnostics();
        });
    }
}

void ClientSession::handleMessage(ChunkRequest request) {
    chunkRequests_.push_back(request);
    if (chunkRequests_.size() > chunksInFlight) {
        connection_->close(DisconnectReason::Malformed);
    }
}

void ClientSession::handleMessage(const Chunk& chunk) {
    if (!fetcher_.awaitsChunk()) {
        connection_->close(DisconnectReason::Malformed);
    } else if (const Status taken = fetcher_.receiveChunk(chunk); !taken) {
        fetchFaults_ = taken.diagnostics();
    }
}

bool ClientSession::mayDownload(const Digest& digest) const {
    return context_.hostedWorld &&
           std::ranges::count(context_.hostedWorld->loadedWorld()->manifest.blobs(), digest,
                              &Blob::digest) > 0;
}

void ClientSession::sendChunks() {
    for (; !chunkRequests_.empty() && connection_->backlog() < 2 * chunksInFlight * chunkBytes &&
           rateLimiter_.spendOnChunk(Clock::now());
         chunkRequests_.pop_front()) {
        const auto& [digest, offset] = chunkRequests_.front();
        const BlobStore* store = context_.validAvatars.contains(digest)
                                     ? &context_.dataStore.avatars()
                                 : mayDownload(digest) ? &context_.dataStore.blobs()
                                                       : nullptr;
        sendToClient(*connection_,
                     Chunk{store != nullptr ? store->readChunk(digest, offset, chunkBytes) : ""});
    }
}

} // namespace populace::net
