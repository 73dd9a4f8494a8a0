#pragma once

#include "world/transaction.h"

namespace populace {

/// The undo stack: the steps that can be undone and redone, and which of them was saved.
class History {
public:
    /// Identifies one continuous edit, such as a drag. Zero is none.
    using MergeId = std::uint64_t;

    /// Stores the inverse of what was just applied. Transactions with the same `mergeId` make one
    /// step.
    void record(Transaction inverse, MergeId mergeId = 0);

    /// The step that `undo` or `redo` would take, or null.
    const Transaction* nextUndo() const;
    const Transaction* nextRedo() const;

    /// Each takes one step if there is one, and returns its inverse.
    Transaction undo(World& world);
    Transaction redo(World& world);
    /// Reverts a continuous edit that is still in progress, and leaves nothing to redo.
    Transaction cancel(World& world, MergeId mergeId);

    void markSaved();
    bool modified() const { return revision() != saved_; }

private:
    struct Entry {
        Transaction transaction;
        std::uint64_t revision = 0;
    };

    std::uint64_t revision() const { return undoStack_.empty() ? 0 : undoStack_.back().revision; }
    Transaction moveStep(World& world, std::vector<Entry>& from, std::vector<Entry>& to);

    std::vector<Entry> undoStack_;
    std::vector<Entry> redoStack_;
    MergeId open_ = 0;
    std::uint64_t revisions_ = 0;
    std::uint64_t saved_ = 0;
};

} // namespace populace
