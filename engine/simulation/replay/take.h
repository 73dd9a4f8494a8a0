#pragma once

#include "sim/setup/instantiate.h"
#include "tick/command.h"
#include "tick/time.h"

namespace populace {

/// A command, with the id of the body that it is for, since indices differ between worlds.
struct RecordedCommand {
    std::string bodyId;
    Command command;
};

/// One tick of a take: the commands applied before it, and a checksum of the result.
struct TickRecord {
    std::vector<RecordedCommand> commands;
    std::uint32_t checksum = 0;
};

struct Bookmark {
    Tick tick = 0;
    std::string text;

    bool operator==(const Bookmark&) const = default;
};

/// All that is needed to play one run again exactly.
struct Take {
    std::shared_ptr<const Project> project;
    StartOptions startOptions;
    std::vector<TickRecord> tickRecords;

    std::string avatar; ///< The visitor whose play it was; empty if there was none.
    /// Where it opens, and with whom selected.
    Tick markedTick = 0;
    std::string markedAgent;
    std::vector<Bookmark> bookmarks;

    Tick length() const { return static_cast<Tick>(tickRecords.size()); }
};

/// A checksum of everyone's position and mode, and once a second of the whole state. It detects a
/// diverging replay.
std::uint32_t tickChecksum(const State& state);

RecordedCommand toRecorded(const State& state, const Command& command);
Command fromRecorded(const State& state, const RecordedCommand& recorded);

/// The same visit against another world. The edits that were made while it played are left out, and
/// the checksums are still the old ones.
Take retakeOf(Take take, const Project& project);

} // namespace populace
