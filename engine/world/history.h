#pragma once

#include "world/transaction.h"

namespace populace {

/// The steps that can be undone and redone, and which of them was saved.
class History {
public:
    /// Names one continuous gesture, such as a drag. Zero is none.
    using Gesture = std::uint64_t;

    /// Keeps the inverse of what was just applied. Those of one gesture make one step.
    void record(Transaction inverse, Gesture gesture = 0);

    /// The step that `undo` or `redo` would take, or null.
    const Transaction* nextUndo() const;
    const Transaction* nextRedo() const;

    /// Each takes one step if there is one, and returns its inverse.
    Transaction undo(World& world);
    Transaction redo(World& world);
    /// Takes back a gesture that is still going on, and leaves nothing to redo.
    Transaction cancel(World& world, Gesture gesture);

    void markSaved();
    bool modified() const { return revision() != saved_; }

private:
    struct Entry {
        Transaction transaction;
        std::uint64_t revision = 0;
    };

    std::uint64_t revision() const { return past_.empty() ? 0 : past_.back().revision; }
    Transaction travel(World& world, std::vector<Entry>& from, std::vector<Entry>& to);

    std::vector<Entry> past_;
    std::vector<Entry> future_;
    Gesture open_ = 0;
    std::uint64_t revisions_ = 0;
    std::uint64_t saved_ = 0;
};

} // namespace populace
