#include "net/server/register.h"

#include "sim/visitors/speech.h"

#include <fmt/core.h>

namespace populace::net {

std::optional<Right> Register::rightOf(const Token& token) const {
    const auto found =
        std::ranges::find_if(tokens_, [&](const auto& one) { return areEqual(one.first, token); });
    return found == tokens_.end() ? std::nullopt : std::optional(found->second);
}

Token Register::standing(Right right) {
    const auto found = std::ranges::find(tokens_, right, &std::pair<Token, Right>::second);
    return found == tokens_.end() ? issue(right) : found->first;
}

Token Register::issue(Right right) {
    ++edition_;
    return tokens_.emplace_back(randomToken(), right).first;
}

bool Register::revoke(const Token& token) {
    ++edition_;
    return std::erase_if(tokens_, [&](const auto& one) {
               return one.second != Right::Own && areEqual(one.first, token);
           }) > 0;
}

std::string Register::claim(const PublicKey& key, const std::string& wished) {
    constexpr std::size_t mostNames = 8;
    constexpr std::size_t roomForNumber = 8;
    std::string name = wished;
    for (std::size_t number = 2; keyOf(name).value_or(key) != key; ++number) {
        // Far down the list, counting on would take long.
        number = number == 100 ? people_.size() + number : number;
        name = fmt::format("{} {}", cutTo(wished, longestName - roomForNumber), number);
    }
    const auto found = std::ranges::find(people_, key, &Person::key);
    auto& names = (found == people_.end() ? people_.emplace_back(Person{key}) : *found).names;
    if (std::ranges::count(names, name) == 0) {
        ++edition_;
        names.push_back(name);
        if (names.size() > mostNames) {
            names.erase(names.begin() + 1);
        }
    }
    return name;
}

std::string Register::idOf(const PublicKey& key) const {
    const auto found = std::ranges::find(people_, key, &Person::key);
    return found == people_.end() || found->names.empty() ? "" : found->names.front();
}

std::optional<PublicKey> Register::keyOf(const std::string& name) const {
    const auto found = std::ranges::find_if(people_, [&](const Person& one) {
        return std::ranges::any_of(one.names,
                                   [&](const std::string& own) { return sameLetters(own, name); });
    });
    return found == people_.end() ? std::nullopt : std::optional(found->key);
}

bool Register::isBanned(const PublicKey& key) const {
    const auto found = std::ranges::find(people_, key, &Person::key);
    return found != people_.end() && found->banned;
}

void Register::setBanned(const PublicKey& key, bool banned) {
    if (const auto found = std::ranges::find(people_, key, &Person::key); found != people_.end()) {
        ++edition_;
        found->banned = banned;
    }
}

std::vector<std::string> Register::banned() const {
    std::vector<std::string> names;
    for (const Person& one : people_) {
        if (one.banned && !one.names.empty()) {
            names.push_back(one.names.front());
        }
    }
    return names;
}

} // namespace populace::net
