#include "net/client/attendance.h"

#include "core/overloaded.h"
#include "net/client/our_words.h"
#include "net/parcels/own_avatar.h"
#include "sim/visitors/speech.h"

#include <thread>

namespace populace::net {
namespace {

using Stage = Standing::Stage;

constexpr std::chrono::milliseconds redialDelay(500);
/// Of other visitors, in one visit, so that a server cannot fill the memory.
constexpr std::size_t mostAvatars = 64;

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

bool isPlain(const Appearance& one) {
    return isPlainLine(one.id, 2 * longestName) && isViable(one.guise.genes) &&
           (one.guise.name.empty() || isPlainLine(one.guise.name, longestName));
}

Answer answerOf(Reasons reasons) {
    return {reasons.explanation ? Result<Explanation>(*std::move(reasons.explanation))
                                : error(std::move(reasons.fault))};
}

} // namespace

Attendance::Attendance(const Journey& journey, Library& library)
    : journey_(journey), library_(library) {
    dial();
}

void Attendance::dial() {
    call_.emplace(journey_.invite, journey_.identity, journey_.spoilage);
    redialsAt_.reset();
    fetcher_ = {};
    bill_.reset();
    premisesCast_.reset();
    loads_ = false;
    blocks_.reset();

    awaitedAvatars_.clear();
    outbox_ = holding_;
}

Standing Attendance::standing() const {
    const bool redials = redialsAt_ || (premises_ && !call_->right());
    const Stage stage = over_             ? Stage::Over
                        : redials         ? Stage::Redialling
                        : !call_->right() ? Stage::Dialling
                        : !bill_          ? Stage::Unpublished
                        : inStep()        ? Stage::Visiting
                                          : Stage::Fetching;
    return {stage,
            static_cast<double>(fetcher_.fetched()) /
                static_cast<double>(std::max<std::uint64_t>(fetcher_.wanted(), 1)),
            over_ || redials ? fault_ : "", call_->roundTrip()};
}

bool Attendance::send(ToHost message) {
    return std::visit(
        [&]<class Message>(Message& it) {
            if constexpr (std::is_constructible_v<ToServer, Message>) {
                ToServer outgoing(std::move(it));
                const auto alike = [&](const ToServer& one) { return areOfOneKind(one, outgoing); };
                if (isCommand<Leave>(outgoing)) {
                    std::erase_if(holding_, isCommand<Enter, Dress, PullFace>);
                } else if (isCommand<Enter, Dress, PullFace>(outgoing) ||
                           std::same_as<Message, Watch>) {
                    std::erase_if(holding_, alike);
                    holding_.push_back(outgoing);
                } else if (std::same_as<Message, TimedSteer>) {
                    std::erase_if(outbox_, alike);
                }
                outbox_.push_back(std::move(outgoing));
            }
            return std::is_constructible_v<ToServer, Message>;
        },
        message);
}

void Attendance::pump(std::chrono::milliseconds wait) {
    speak();
    if (call_->parting()) {
        std::this_thread::sleep_for(wait);
    }
    call_->service(call_->parting() ? std::chrono::milliseconds() : wait);
    while (auto message = call_->receive()) {
        take(*std::move(message));
    }
    loadWorld();
    loadAvatars();
    if (const auto parting = call_->parting(); parting && !over_ && !redialsAt_) {
        fault_ = explanationOf(*parting);
        const bool passes = parting == Parting::Lost || parting == Parting::Stopped ||
                            parting == Parting::NoAnswer || parting == Parting::UnknownHost;
        over_ = !passes || (lines_ == 0 && !call_->right());
        lines_ += call_->right() ? 1 : 0;
        redialsAt_ = Clock::now() + redialDelay;
    }
    if (!over_ && redialsAt_ && Clock::now() > *redialsAt_) {
        dial();
    }
    speak();
}

void Attendance::speak() {
    if (!call_->right()) {
        return;
    }
    while (const auto want = fetcher_.nextWant()) {
        call_->send(*want);
    }
    const Receipt& receipt = replica_.receipt();
    if (std::exchange(acknowledged_, receipt).members() != Receipt(receipt).members()) {
        call_->send(receipt);
    }
    if (premisesCast_) {
        for (ToServer& message : std::exchange(outbox_, {})) {
            call_->send(std::move(message));
        }
    }
    call_->flush();
}

void Attendance::fail(const Diagnostics& reasons) {
    fault_ = std::ranges::find(reasons, Severity::Error, &Diagnostic::severity)->message;
    leave();
}

void Attendance::leave() {
    over_ = true;
    call_->close(Parting::Left);
    call_->flush();
}

void Attendance::take(FromServer message) {
    const auto require = [&](bool sound) {
        if (!sound) {
            call_->close(Parting::Malformed);
        }
        return sound;
    };
    std::visit(
        Overloaded{
            [&](Bill& it) { take(std::move(it)); }, [&](Visitors& it) { take(std::move(it)); },
            [&](Building& it) { take(it); },
            [&](Glimpse& it) { require(!bill_ || replica_.take(it)); },
            [&](NearEvents& it) {
                if (premisesCast_ == it.cast) {
                    mail_.emplace_back(Happenings{std::move(it.events)});
                }
            },
            [&](Chat& it) {
                if (require(isPlainLine(it.speaker, 2 * longestName) &&
                            isPlainLine(it.text, longestSaying))) {
                    mail_.emplace_back(std::move(it));
                }
            },
            [&](Refusal& it) { mail_.emplace_back(Refusal{inOurWords(it.reasons)}); },
            [&](Reasons& it) { mail_.emplace_back(answerOf(std::move(it))); },
            [&](Want& it) {
                // The server gets the avatar that we wear, and nothing else of the library's.
                call_->send(Piece{it.digest == ownAvatar()
                                      ? library_.store().piece(it.digest, it.offset, pieceBytes)
                                      : ""});
            },
            [&](Piece& it) {
                const Status taken = require(fetcher_.expects()) ? fetcher_.take(it) : Done{};
                append(fetchFaults_, taken.diagnostics());
            },
            [](auto& /*forPublishers*/) {}},
        message);
}

std::optional<Digest> Attendance::ownAvatar() const {
    const auto dress = std::ranges::find_if(holding_, isCommand<Dress>);
    const auto avatar = dress == holding_.end()
                            ? std::nullopt
                            : avatarIn(std::get<Dress>(std::get<Command>(*dress)).guise.wears);
    return avatar ? std::optional(avatar->digest) : std::nullopt;
}

void Attendance::take(Bill bill) {
    if (const Status fits = bill.manifest.check(); !fits) {
        fail(fits.diagnostics());
        return;
    }
    if (!bill_ || bill_->cast != bill.cast) {
        replica_ = Replica(bill.cast);
        acknowledged_ = replica_.receipt();
        visitors_.clear();
    }
    bill_ = std::move(bill);
    loads_ = true;
    opening_ = {};
    fetchFaults_.clear();
}

void Attendance::take(Visitors visitors) {
    const std::size_t end = visitors.first + visitors.appearances.size();
    if (visitors.first > visitors_.size() || end > mostVisitors ||
        !std::ranges::all_of(visitors.appearances, isPlain)) {
        call_->close(Parting::Malformed);
        return;
    }
    for (const auto& [id, guise] : visitors.appearances) {
        const auto avatar = avatarIn(guise.wears);
        if (avatar && avatar->size <= largestAvatar && !avatars_.contains(guise.wears) &&
            std::ranges::count(awaitedAvatars_, *avatar) == 0 &&
            avatars_.size() + awaitedAvatars_.size() < mostAvatars) {
            awaitedAvatars_.push_back(*avatar);
            fetcher_.add(library_.store(), *avatar);
        }
    }
    visitors_.resize(std::max(visitors_.size(), end));
    std::ranges::move(visitors.appearances, visitors_.begin() + visitors.first);
    ++arrivals_;
}

void Attendance::take(const Building& building) {
    std::set<BuildingBlock> blocks(listOf(blocks_).begin(), listOf(blocks_).end());
    for (const BuildingBlock& block : building.removed) {
        blocks.erase(block);
    }
    blocks.insert(building.laid.begin(), building.laid.end());
    if (blocks.size() > mostBlocks) {
        call_->close(Parting::Malformed);
    } else {
        blocks_ = std::make_shared<const std::vector<BuildingBlock>>(blocks.begin(), blocks.end());
    }
}

void Attendance::loadWorld() {
    // A blob may fail because a newer revision has come out, whose bill is then on its way.
    constexpr std::size_t mostFaults = 3;
    if (loads_ && fetcher_.idle() && !opening_.valid()) {
        for (const Blob& blob : bill_->manifest.blobs()) {
            fetcher_.add(library_.store(), blob);
        }
        if (fetcher_.idle()) {
            opening_ = library_.open(bill_->manifest);
        } else if (fetchFaults_.size() >= mostFaults) {
            fail(fetchFaults_);
        }
    }
    if (!loads_ || !isReady(opening_)) {
        return;
    }
    loads_ = false;
    if (const auto& opened = opening_.get(); !opened) {
        fail(opened.diagnostics());
    } else if ((*opened)->state.agents != bill_->agents) {
        fail({error(explanationOf(Parting::OtherVersion))});
    } else {
        premises_ = *opened;
        premisesCast_ = bill_->cast;
        ++revisions_;
    }
}

void Attendance::loadAvatars() {
    if (isReady(decoding_)) {
        if (auto [blob, avatar] = decoding_.get(); avatar) {
            avatars_[wearsOf(blob)] = std::make_shared<const Asset>(*std::move(avatar));
        }
    }
    if (!decoding_.valid() && !awaitedAvatars_.empty() && fetcher_.idle()) {
        decoding_ = std::async(
            std::launch::async, [store = library_.store(), blob = awaitedAvatars_.front()] {
                const auto bytes = store.read(blob);
                return std::pair(blob, bytes ? decodeAvatar(*bytes) : bytes.diagnostics());
            });
        awaitedAvatars_.pop_front();
    }
}

} // namespace populace::net
