#include "net/server/server.h"

#include <fmt/core.h>

// The server's door: who comes in, and who goes.

namespace populace::net {
namespace {

constexpr std::chrono::seconds timeForCredentials(15);

} // namespace

std::optional<Parting> Server::objectionTo(const Credentials& credentials, const Line& line) const {
    const auto right = depot_->people().rightOf(credentials.token);
    const auto others = std::ranges::count_if(attendees_, [&](const Attendee& one) {
        return one.right() == Right::Visit && one.key() != credentials.key;
    });
    if (!isSignedBy(credentials.key, oathOf(Exchange::Side::Caller, line.transcript()),
                    credentials.oath)) {
        return Parting::Malformed;
    }
    if (!right) {
        return Parting::WrongInvite;
    }
    if (depot_->people().isBanned(credentials.key)) {
        return Parting::Banned;
    }
    if (right == Right::Visit && std::cmp_greater_equal(others, options_.mostVisitors)) {
        return Parting::Full;
    }
    return std::nullopt;
}

void Server::admitCallers() {
    std::ranges::move(endpoint_.takeCallers(), std::back_inserter(callers_));
    for (std::unique_ptr<Line>& line : callers_) {
        if (const auto bytes = line->receive()) {
            const auto message = decodeToServer(*bytes);
            const auto* credentials = message ? std::get_if<Credentials>(&*message) : nullptr;
            if (const auto objection = credentials != nullptr ? objectionTo(*credentials, *line)
                                                              : Parting::Malformed) {
                line->close(*objection);
            } else {
                for (const Attendee& other : attendees_) {
                    if (other.key() == credentials->key) {
                        other.line().close(Parting::Elsewhere);
                    }
                }
                attendees_.emplace_back(house_, std::move(line), *credentials,
                                        depot_->people().rightOf(credentials->token).value());
            }
        } else if (line->age() > timeForCredentials) {
            line->close(Parting::Lost);
        }
        if (line && line->parting()) {
            house_.log(fmt::format("a caller from {} is not admitted: {}", line->farHost(),
                                   nameOf(*line->parting())));
            line.reset();
        }
    }
    std::erase(callers_, nullptr);
}

void Server::seeOff() {
    if (intake_ && intake_->publisher().line().parting()) {
        house_.log("a publication was cut off, so the world stays as it was");
        intake_.reset();
    }
    std::erase_if(attendees_, [&](const Attendee& one) {
        const std::optional<Parting>& parting = one.line().parting();
        if (parting && (!one.name().empty() || parting != Parting::Left)) {
            house_.log(fmt::format("{} is gone: {}",
                                   one.name().empty() ? one.line().farHost() : inQuotes(one.name()),
                                   nameOf(*parting)));
            savesSoon_ = true;
        }
        return parting.has_value();
    });

    // Avatars that nobody wears any more are dropped, but for a few that may come back.
    constexpr std::uintmax_t spareBytes = std::uintmax_t{64} << 20U;
    std::set<Digest> worn;
    for (const Attendee& one : attendees_) {
        if (one.avatar()) {
            worn.insert(one.avatar()->digest);
        }
    }
    if (std::exchange(worn_, worn) != worn) {
        std::erase_if(house_.vetted, [&](const Digest& one) { return !worn.contains(one); });
        depot_->avatars().keep(worn, spareBytes);
    }
}

} // namespace populace::net
