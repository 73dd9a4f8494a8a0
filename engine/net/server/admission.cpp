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
    for (std::unique_ptr<Line>& line : std::exchange(callers_, {})) {
        if (const auto credentials = credentialsFrom(*line)) {
            admit(std::move(line), *credentials);
        } else if (line->parting()) {
            house_.log(fmt::format("a caller from {} is not admitted: {}", line->farHost(),
                                   nameOf(*line->parting())));
        } else {
            callers_.push_back(std::move(line));
        }
    }
}

/// None until good ones have come. It closes a line whose are bad, or late.
std::optional<Credentials> Server::credentialsFrom(Line& line) const {
    const auto bytes = line.receive();
    const auto message = bytes ? decodeToServer(*bytes) : std::nullopt;
    const auto* credentials = message ? std::get_if<Credentials>(&*message) : nullptr;
    if (!bytes) {
        if (line.age() > timeForCredentials) {
            line.close(Parting::Lost);
        }
        return std::nullopt;
    }
    const auto objection =
        credentials != nullptr ? objectionTo(*credentials, line) : Parting::Malformed;
    if (objection) {
        line.close(*objection);
    }
    return objection ? std::nullopt : std::optional(*credentials);
}

void Server::admit(std::unique_ptr<Line> line, const Credentials& credentials) {
    for (const Attendee& other : attendees_) {
        if (other.key() == credentials.key) {
            other.line().close(Parting::Elsewhere);
        }
    }
    attendees_.emplace_back(house_, std::move(line), credentials,
                            depot_->people().rightOf(credentials.token).value());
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
