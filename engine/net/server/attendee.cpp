#include "net/server/attendee.h"

#include "core/language.h"
#include "core/overloaded.h"
#include "net/parcels/own_avatar.h"
#include "sim/visitors/speech.h"

#include <fmt/core.h>

namespace populace::net {
namespace {

/// One who lets so much pile up unacknowledged is not reading.
constexpr std::size_t largestBacklog = std::size_t{8} << 20U;
constexpr std::size_t longestWears = 256;

} // namespace

Attendee::Attendee(House& house, std::unique_ptr<Line> line, const Credentials& credentials,
                   Right right)
    : house_(house), line_(std::move(line)), key_(credentials.key), token_(credentials.token),
      right_(right) {
    sendBack(*line_, Admitted{right});
}

void Attendee::refuse(std::string reason) const {
    sendBack(*line_, Refusal{{error(std::move(reason))}});
}

std::vector<std::variant<Offer, Directive>> Attendee::listen() {
    std::vector<std::variant<Offer, Directive>> business;
    while (const auto bytes = line_->receive()) {
        auto message = decodeToServer(*bytes);
        const auto verdict =
            message ? allowance_.spend(*message, Clock::now()) : Allowance::Verdict::Flooding;
        if (verdict == Allowance::Verdict::Flooding) {
            line_->close(message ? Parting::TooFast : Parting::Malformed);
            break;
        }
        if (verdict == Allowance::Verdict::Refused) {
            const Diagnostics reasons{error(say("that was too much at once; wait a moment"))};
            const bool asks = std::holds_alternative<Offer>(*message) ||
                              std::holds_alternative<Directive>(*message);
            sendBack(*line_, asks ? FromServer(Reply{reasons}) : Refusal{reasons});
            continue;
        }
        std::visit(Overloaded{[&](Credentials&) { line_->close(Parting::Malformed); },
                              [&](Command& it) { take(std::move(it)); },
                              [&](Receipt& it) { broadcast_.take(it); },
                              [&](Want& it) { take(it); }, [&](Piece& it) { take(it); },
                              [&](Offer& it) { business.emplace_back(std::move(it)); },
                              [&](Directive& it) { business.emplace_back(std::move(it)); },
                              [&](Watch& it) {
                                  broadcast_.setWatching(it.every > 0);
                                  forward(it);
                              },
                              [&](auto& forTheHost) { forward(std::move(forTheHost)); }},
                   *message);
    }
    tendAvatar();
    while (const auto want = fetcher_.nextWant()) {
        sendBack(*line_, *want);
    }
    lend();
    return business;
}

void Attendee::speak() {
    if (!link_ && house_.venue) {
        Connection connection = connectInMemory();
        link_ = std::move(connection.clientEnd);
        house_.venue->host().admit(std::move(connection.hostEnd),
                                   right_ >= Right::Publish ? Rights::Author : Rights::Visitor);
    }
    if (link_) {
        broadcast_.relay(*link_, *house_.venue, *line_);
    }
    if (line_->backlog() > largestBacklog) {
        line_->close(Parting::TooFast);
    }
}

void Attendee::forward(ToHost message) {
    if (link_) {
        link_->send(std::move(message), Delivery::Reliable);
    } else {
        refuse(say("nothing is published on this server yet"));
    }
}

void Attendee::take(Command command) {
    std::visit(
        Overloaded{
            [&](Enter& it) { enter(std::move(it)); },
            [&](Dress& it) { dress(std::move(it.guise)); },
            [&](Revise&) { refuse(say("a published world is changed by publishing it")); },
            [&](Reinstate&) { refuse(say("a published world is changed by publishing it")); },
            [&](auto& other) { forward(std::move(other)); }},
        command);
}

/// The id that it asks for is only a wish, and only the first time. It comes in where it last was,
/// or else at the entry.
void Attendee::enter(Enter entry) {
    if (!link_ || !isPlainLine(entry.id, longestName) || entry.wears.size() > longestWears) {
        refuse(link_ ? say("a name is one line of plain text, of at most {} bytes", longestName)
                     : say("nothing is published on this server yet"));
        return;
    }
    Register& people = house_.depot.people();
    const State& state = house_.venue->state();
    name_ = people.claim(key_, std::string(trimmed(entry.id)));
    entry.id = people.idOf(key_);
    while (state.find(entry.id) < state.agents) {
        entry.id += '\'';
    }
    if (right_ < Right::Publish || !entry.at) {
        const Inhabitant known = state.find(entry.id);
        entry.at = known == nobody ? std::nullopt
                                   : std::optional(Placement{state.kinetics[known].position,
                                                             state.kinetics[known].heading});
    }
    entry.wears = avatarIn(entry.wears) ? "" : entry.wears;
    house_.log(fmt::format("{} enters from {}", inQuotes(name_), line_->farHost()));
    forward(std::move(entry));
}

void Attendee::dress(Guise guise) {
    if (name_.empty() || guise.wears.size() > longestWears ||
        !(guise.name.empty() || isPlainLine(guise.name, longestName))) {
        refuse(say("only a visitor who is in the world, and has a plain name, can dress"));
        return;
    }
    guise.name = name_ = house_.depot.people().claim(
        key_, guise.name.empty() ? name_ : std::string(trimmed(guise.name)));
    awaited_.reset();
    avatar_ = avatarIn(guise.wears);
    if (avatar_ && !house_.venue->state().settings.visitors.ownAvatars) {
        refuse(say(
            "this world's author does not allow visitors' own avatars, so you wear a stock body"));
    } else if (avatar_ && avatar_->size > largestAvatar) {
        refuse(say("an avatar may take at most {} MB", largestAvatar >> 20U));
    } else if (avatar_) {
        awaited_ = guise;
    }
    guise.wears = avatar_ ? "" : guise.wears;
    avatar_ = awaited_ ? avatar_ : std::nullopt;
    forward(Dress{.guise = std::move(guise)});
}

/// One thing at a time: it fetches the avatar, vets it on another thread, and then wears it.
void Attendee::tendAvatar() {
    const BlobStore& store = house_.depot.avatars();
    Diagnostics faults;
    if (vetting_.valid()) {
        if (vetting_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            return;
        }
        faults = vetting_.get();
        if (faults.empty()) {
            house_.vetted.insert(vetted_.digest);
        }
    }
    if (!awaited_ || !fetcher_.idle()) {
        return;
    }
    append(faults, std::exchange(fetchFaults_, {}));
    if (!faults.empty()) {
        sendBack(*line_, Refusal{faults});
        awaited_.reset();
        avatar_.reset();
    } else if (!store.has(*avatar_)) {
        fetcher_.add(store, *avatar_);
    } else if (house_.vetted.contains(avatar_->digest)) {
        forward(Dress{.guise = *std::exchange(awaited_, {})});
    } else {
        vetted_ = *avatar_;
        vetting_ = std::async(std::launch::async, [&store, blob = vetted_] {
            const auto bytes = store.read(blob);
            return bytes ? decodeAvatar(*bytes).diagnostics() : bytes.diagnostics();
        });
    }
}

void Attendee::take(Want want) {
    wants_.push_back(want);
    if (wants_.size() > piecesInFlight) {
        line_->close(Parting::Malformed);
    }
}

void Attendee::take(const Piece& piece) {
    if (!fetcher_.expects()) {
        line_->close(Parting::Malformed);
    } else if (const Status taken = fetcher_.take(piece); !taken) {
        fetchFaults_ = taken.diagnostics();
    }
}

bool Attendee::mayHave(const Digest& digest) const {
    return house_.venue && std::ranges::count(house_.venue->premises()->manifest.blobs(), digest,
                                              &Blob::digest) > 0;
}

void Attendee::lend() {
    for (; !wants_.empty() && line_->backlog() < 2 * piecesInFlight * pieceBytes &&
           allowance_.spendOnPiece(Clock::now());
         wants_.pop_front()) {
        const auto& [digest, offset] = wants_.front();
        const BlobStore* store = house_.vetted.contains(digest) ? &house_.depot.avatars()
                                 : mayHave(digest)              ? &house_.depot.blobs()
                                                                : nullptr;
        sendBack(*line_, Piece{store != nullptr ? store->piece(digest, offset, pieceBytes) : ""});
    }
}

} // namespace populace::net
