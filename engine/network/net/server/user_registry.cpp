#include "net/server/user_registry.h"

#include "sim/visitors/input_validation.h"

#include <fmt/core.h>

namespace populace::net {

std::optional<AccessLevel> UserRegistry::accessLevelOf(const Token& token) const {
    const auto found = std::ranges::find_if(
        tokens_, [&](const auto& one) { return constantTimeEqual(one.first, token); });
    return found == tokens_.end() ? std::nullopt : std::optional(found->second);
}

Token UserRegistry::defaultToken(AccessLevel right) {
    const auto found = std::ranges::find(tokens_, right, &std::pair<Token, AccessLevel>::second);
    return found == tokens_.end() ? issue(right) : found->first;
}

Token UserRegistry::issue(AccessLevel right) {
    ++version_;
    return tokens_.emplace_back(randomToken(), right).first;
}

bool UserRegistry::revoke(const Token& token) {
    ++version_;
    return std::erase_if(tokens_, [&](const auto& one) {
               return one.second != AccessLevel::Own && constantTimeEqual(one.first, token);
           }) > 0;
}

std::string UserRegistry::claimName(const PublicKey& key, const std::string& requested) {
    constexpr std::size_t maxNames = 8;
    constexpr std::size_t roomForNumber = 8;
    std::string name = requested;
    for (std::size_t number = 2; keyOf(name).value_or(key) != key; ++number) {
        // Far down the list, counting on would take long.
        number = number == 100 ? users_.size() + number : number;
        name = fmt::format("{} {}", truncateUtf8(requested, maxNameBytes - roomForNumber), number);
    }
    const auto found = std::ranges::find(users_, key, &User::key);
    auto& names = (found == users_.end() ? users_.emplace_back(User{key}) : *found).names;
    if (std::ranges::count(names, name) == 0) {
        ++version_;
        names.push_back(name);
        if (names.size() > maxNames) {
            names.erase(names.begin() + 1);
        }
    }
    return name;
}

std::string UserRegistry::idOf(const PublicKey& key) const {
    const auto found = std::ranges::find(users_, key, &User::key);
    return found == users_.end() || found->names.empty() ? "" : found->names.front();
}

std::optional<PublicKey> UserRegistry::keyOf(const std::string& name) const {
    const auto found = std::ranges::find_if(users_, [&](const User& one) {
        return std::ranges::any_of(
            one.names, [&](const std::string& own) { return equalsIgnoringCase(own, name); });
    });
    return found == users_.end() ? std::nullopt : std::optional(found->key);
}

bool UserRegistry::isBanned(const PublicKey& key) const {
    const auto found = std::ranges::find(users_, key, &User::key);
    return found != users_.end() && found->banned;
}

void UserRegistry::setBanned(const PublicKey& key, bool banned) {
    if (const auto found = std::ranges::find(users_, key, &User::key); found != users_.end()) {
        ++version_;
        found->banned = banned;
    }
}

std::vector<std::string> UserRegistry::banned() const {
    std::vector<std::string> names;
    for (const User& one : users_) {
        if (one.banned && !one.names.empty()) {
            names.push_back(one.names.front());
        }
    }
    return names;
}

} // namespace populace::net
