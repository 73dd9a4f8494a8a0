#pragma once

#include "sim/instantiate.h"

namespace populace {

/// A command, with the id of the body that it is for, since indices differ between worlds.
struct Order {
    std::string who;
    Command command;
};

/// One tick of a take: what was carried out before it, and what came of it.
struct Beat {
    std::vector<Order> orders;
    std::uint32_t digest = 0;
};

struct Bookmark {
    Tick tick = 0;
    std::string text;

    bool operator==(const Bookmark&) const = default;
};

/// All that is needed to play one run again exactly.
struct Take {
    std::shared_ptr<const Project> project;
    Beginning beginning;
    std::vector<Beat> beats;

    std::string avatar; ///< The visitor whose play it was; empty if there was none.
    /// Where it opens, and with whom selected.
    Tick markedTick = 0;
    std::string markedAgent;
    std::vector<Bookmark> bookmarks;

    Tick length() const { return static_cast<Tick>(beats.size()); }
};

/// Of where everyone is and what mode they are in, and once a second of the whole state.
std::uint32_t digestOf(const State& state);

Order orderOf(const State& state, const Command& command);
Command commandOf(const State& state, const Order& order);

/// The same visit against another world. The edits that were made while it played are left out,
/// and the digests are still the old ones.
Take retakeOf(Take take, const Project& project);

} // namespace populace
