#pragma once

#include "net/protocol.h"

namespace populace::net {

/// Whom a server lets in, and what it calls them.
class Register {
public:
    /// None for a token that is unknown.
    std::optional<Right> rightOf(const Token& token) const;
    /// The oldest with just this right, which is made if there is none.
    Token standing(Right right);
    Token issue(Right right);
    /// Returns whether there was one. The owner's cannot be.
    bool revoke(const Token& token);

    /// A name belongs to the first key that asks for it, and any other gets a number after it.
    std::string claim(const PublicKey& key, const std::string& wished);
    /// Its first name, by which agents remember it. Empty until it has claimed one.
    std::string idOf(const PublicKey& key) const;
    std::optional<PublicKey> keyOf(const std::string& name) const;

    bool isBanned(const PublicKey& key) const;
    void setBanned(const PublicKey& key, bool banned);
    std::vector<std::string> banned() const;

    /// Goes up with each change.
    unsigned edition() const { return edition_; }
    auto members() { return std::tie(tokens_, people_); }

private:
    struct Person {
        PublicKey key{};
        std::vector<std::string> names;
        bool banned = false;

        auto members() { return std::tie(key, names, banned); }
    };

    std::vector<std::pair<Token, Right>> tokens_;
    std::vector<Person> people_;
    unsigned edition_ = 0;
};

} // namespace populace::net
