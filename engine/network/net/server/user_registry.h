#pragma once

#include "net/protocol.h"

namespace populace::net {

/// A server's invite tokens, visitor names and bans.
class UserRegistry {
public:
    /// None for a token that is unknown.
    std::optional<AccessLevel> accessLevelOf(const Token& token) const;
    /// The oldest token with exactly this access level, which is issued if there is none.
    Token defaultToken(AccessLevel right);
    Token issue(AccessLevel right);
    /// Returns whether the token existed. The owner's cannot be revoked.
    bool revoke(const Token& token);

    /// A name belongs to the first key that asks for it, and any other gets a number after it.
    std::string claimName(const PublicKey& key, const std::string& requested);
    /// A key's first name, by which agents remember it. Empty until it has claimed one.
    std::string idOf(const PublicKey& key) const;
    std::optional<PublicKey> keyOf(const std::string& name) const;

    bool isBanned(const PublicKey& key) const;
    void setBanned(const PublicKey& key, bool banned);
    std::vector<std::string> banned() const;

    /// Goes up with each change.
    unsigned version() const { return version_; }
    auto members() { return std::tie(tokens_, users_); }

private:
    struct User {
        PublicKey key{};
        std::vector<std::string> names;
        bool banned = false;

        auto members() { return std::tie(key, names, banned); }
    };

    std::vector<std::pair<Token, AccessLevel>> tokens_;
    std::vector<User> users_;
    unsigned version_ = 0;
};

} // namespace populace::net
