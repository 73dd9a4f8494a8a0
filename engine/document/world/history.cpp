#include "world/history.h"

#include <set>

namespace populace {

void History::record(Transaction inverse, MergeId mergeId) {
    redoStack_.clear();
    if (mergeId == 0 || mergeId != open_) {
        open_ = mergeId;
        undoStack_.push_back({std::move(inverse), ++revisions_});
        return;
    }
    // Undoing a merged step needs only each entity's state before its first change.
    std::vector<Edit>& edits = undoStack_.back().transaction.edits;
    std::set<Handle> known;
    for (const Edit& edit : edits) {
        known.insert(edit.handle);
    }
    std::erase_if(inverse.edits, [&](const Edit& edit) { return known.contains(edit.handle); });
    edits.insert(edits.begin(), inverse.edits.begin(), inverse.edits.end());
}

const Transaction* History::nextUndo() const {
    return undoStack_.empty() ? nullptr : &undoStack_.back().transaction;
}

const Transaction* History::nextRedo() const {
    return redoStack_.empty() ? nullptr : &redoStack_.back().transaction;
}

Transaction History::undo(World& world) {
    return moveStep(world, undoStack_, redoStack_);
}

Transaction History::redo(World& world) {
    return moveStep(world, redoStack_, undoStack_);
}

Transaction History::cancel(World& world, MergeId mergeId) {
    std::vector<Entry> discarded;
    return mergeId != 0 && mergeId == open_ ? moveStep(world, undoStack_, discarded)
                                            : Transaction{};
}

void History::markSaved() {
    saved_ = revision();
    open_ = 0;
}

Transaction History::moveStep(World& world, std::vector<Entry>& from, std::vector<Entry>& to) {
    if (from.empty()) {
        return {};
    }
    open_ = 0;
    to.push_back({applyUnchecked(world, from.back().transaction), from.back().revision});
    from.pop_back();
    return to.back().transaction;
}

} // namespace populace
