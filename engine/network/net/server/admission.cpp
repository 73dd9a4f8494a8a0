#include "net/server/server.h"

#include <fmt/core.h>

// Admits clients to the server, and removes those that have gone.

namespace populace::net {
namespace {

constexpr std::chrono::seconds credentialsTimeout(15);

} // namespace

std::optional<DisconnectReason> Server::rejectionReason(const Credentials& credentials,
                                                        const Connection& connection) const {
    const auto right = dataStore_->users().accessLevelOf(credentials.token);
    const auto others = std::ranges::count_if(sessions_, [&](const ClientSession& one) {
        return one.accessLevel() == AccessLevel::Visit && one.key() != credentials.key;
    });
    if (!isSignedBy(credentials.key,
                    authenticationText(KeyExchange::Side::Client, connection.transcript()),
                    credentials.signature)) {
        return DisconnectReason::Malformed;
    }
    if (!right) {
        return DisconnectReason::WrongInvite;
    }
    if (dataStore_->users().isBanned(credentials.key)) {
        return DisconnectReason::Banned;
    }
    if (right == AccessLevel::Visit && std::cmp_greater_equal(others, options_.visitorLimit)) {
        return DisconnectReason::Full;
    }
    return std::nullopt;
}

void Server::admitPending() {
    std::ranges::move(endpoint_.takeIncoming(), std::back_inserter(pending_));
    for (std::unique_ptr<Connection>& connection : std::exchange(pending_, {})) {
        if (const auto credentials = credentialsFrom(*connection)) {
            admit(std::move(connection), *credentials);
        } else if (connection->disconnectReason()) {
            context_.log(fmt::format("a caller from {} is not admitted: {}",
                                     connection->remoteHost(),
                                     nameOf(*connection->disconnectReason())));
        } else {
            pending_.push_back(std::move(connection));
        }
    }
}

/// Returns nothing until valid credentials arrive. It closes a connection whose credentials are bad
/// or late.
std::optional<Credentials> Server::credentialsFrom(Connection& connection) const {
    const auto bytes = connection.receive();
    const auto message = bytes ? decodeToServer(*bytes) : std::nullopt;
    const auto* credentials = message ? std::get_if<Credentials>(&*message) : nullptr;
    if (!bytes) {
        if (connection.age() > credentialsTimeout) {
            connection.close(DisconnectReason::Lost);
        }
        return std::nullopt;
    }
    const auto rejection = credentials != nullptr ? rejectionReason(*credentials, connection)
                                                  : DisconnectReason::Malformed;
    if (rejection) {
        connection.close(*rejection);
    }
    return rejection ? std::nullopt : std::optional(*credentials);
}

void Server::admit(std::unique_ptr<Connection> connection, const Credentials& credentials) {
    for (const ClientSession& other : sessions_) {
        if (other.key() == credentials.key) {
            other.connection().close(DisconnectReason::DuplicateLogin);
        }
    }
    sessions_.emplace_back(context_, std::move(connection), credentials,
                           dataStore_->users().accessLevelOf(credentials.token).value());
}

void Server::removeDisconnected() {
    if (publishJob_ && publishJob_->publisher().connection().disconnectReason()) {
        context_.log("a publication was cut off, so the world stays as it was");
        publishJob_.reset();
    }
    std::erase_if(sessions_, [&](const ClientSession& one) {
        const std::optional<DisconnectReason>& reason = one.connection().disconnectReason();
        if (reason && (!one.name().empty() || reason != DisconnectReason::Left)) {
            context_.log(fmt::format("{} is gone: {}",
                                     one.name().empty() ? one.connection().remoteHost()
                                                        : inQuotes(one.name()),
                                     nameOf(*reason)));
            savesSoon_ = true;
        }
        return reason.has_value();
    });

    // Avatars that nobody wears any more are dropped, but for a few that may come back.
    constexpr std::uintmax_t spareBytes = std::uintmax_t{64} << 20U;
    std::set<Digest> worn;
    for (const ClientSession& one : sessions_) {
        if (one.avatar()) {
            worn.insert(one.avatar()->digest);
        }
    }
    if (std::exchange(worn_, worn) != worn) {
        std::erase_if(context_.validAvatars,
                      [&](const Digest& one) { return !worn.contains(one); });
        dataStore_->avatars().evictExcept(worn, spareBytes);
    }
}

} // namespace populace::net
