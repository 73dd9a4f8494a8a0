#pragma once

#include "sdk/mind.h"

namespace populace::minds {

/// Runs a list of steps, with its loops and branches. Every kind of mind that has steps uses it.
class Sequence {
public:
    enum class OnFailure : bool { GoOn, Stop };

    /// `where` names the list's owner, or is empty.
    Sequence(std::span<const MindAction> actions, Tutor& tutor, const std::string& where,
             OnFailure onFailure = OnFailure::GoOn);

    /// Runs steps until one takes time. It jumps back for a loop only once in a tick. At the end it
    /// has failed if its last action did.
    Headway run(Self& self) const;
    void restart(Self& self) const { self[cursor_] = {}; }

    bool ended(const Self& self) const { return self[cursor_].step >= lines_.size(); }
    bool failed(const Self& self) const { return self[cursor_].failed != 0; }
    bool takesTime() const { return takesTime(0, lines_.size()); }

    /// Sets the thought's step, and says "at step 2 of 5: Go to the oven".
    std::string report(Self& self, Thought& thought) const;

private:
    static constexpr std::size_t maxLoopDepth = 6;

    struct Line {
        Verb verb = Verb::Wait;
        Task task{};
        std::optional<Formula> condition;
        std::uint16_t times = 0;
        std::uint16_t loop = 0; ///< Which counter a loop uses.
        /// The matching line: for an `if`, its `else` or `end`; for an `else` or a loop, its `end`;
        /// for an `end`, its start.
        std::uint32_t partner = 0;
    };

    struct Cursor {
        std::uint32_t step = 0;
        std::uint32_t failed = 0;
        std::int32_t ticks = 0; ///< Ticks since the sequence began.
        Effort effort;
        std::array<std::uint16_t, maxLoopDepth> rounds{};
    };

    void close(std::vector<std::uint32_t>& open, Tutor& tutor, const std::string& where);
    bool takesTime(std::size_t from, std::size_t to) const;
    /// Runs an `if`, `else`, `repeat` or `end`. Returns whether it jumped back.
    bool runControlStep(Self& self, Cursor& cursor) const;

    std::vector<Line> lines_;
    std::size_t written_ = 0; ///< Later lines are the `end`s that the author left out.
    Slot<Cursor> cursor_;
    OnFailure onFailure_;
};

} // namespace populace::minds
