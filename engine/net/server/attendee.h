#pragma once

#include "net/server/allowance.h"
#include "net/server/broadcast.h"
#include "net/server/depot.h"

#include <future>

namespace populace::net {

/// What the server shares with those who have called it.
struct House {
    Depot& depot;
    std::function<void(const std::string&)> log;
    std::unique_ptr<Venue> venue; ///< Null until something is published.
    std::set<Digest> vetted;      ///< The avatars that may be handed on.
};

/// One caller whose credentials were good. It believes nothing that the caller says of who or where
/// they are.
class Attendee {
public:
    Attendee(House& house, std::unique_ptr<Line> line, const Credentials& credentials, Right right);

    Line& line() const { return *line_; }
    const PublicKey& key() const { return key_; }
    const Token& token() const { return token_; }
    Right right() const { return right_; }
    /// Empty until it has entered.
    const std::string& name() const { return name_; }
    Fetcher& fetcher() { return fetcher_; }
    /// Why blobs that it was fetching did not come.
    Diagnostics takeFetchFaults() { return std::exchange(fetchFaults_, {}); }
    /// The avatar that it wears, or is about to.
    const std::optional<Blob>& avatar() const { return avatar_; }

    /// Takes what has come, and returns what is for the server itself to act on.
    std::vector<std::variant<Offer, Directive>> listen();
    /// Passes on what the host has said.
    void speak();

private:
    void refuse(std::string reason) const;
    void forward(ToHost message);
    void take(Command command);
    void take(Want want);
    void take(const Piece& piece);
    void enter(Enter entry);
    void dress(Guise guise);
    void tendAvatar();
    bool mayHave(const Digest& digest) const;
    void lend();

    House& house_;
    std::unique_ptr<Line> line_;
    PublicKey key_;
    Token token_;
    Right right_;
    std::string name_;
    Allowance allowance_;
    std::unique_ptr<ClientLink> link_; ///< Null until a world runs.
    Broadcast broadcast_;

    Fetcher fetcher_;
    Diagnostics fetchFaults_;
    std::deque<Want> wants_;
    std::optional<Blob> avatar_;
    std::optional<Guise> awaited_; ///< Until its avatar has come, and been vetted.
    std::future<Diagnostics> vetting_;
    Blob vetted_;
};

} // namespace populace::net
