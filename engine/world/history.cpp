#include "world/history.h"

#include <set>

namespace populace {

void History::record(Transaction inverse, Gesture gesture) {
    future_.clear();
    if (gesture == 0 || gesture != open_) {
        open_ = gesture;
        past_.push_back({std::move(inverse), ++revisions_});
        return;
    }
    // Undoing a gesture needs only what each entity was before it first changed.
    std::vector<Edit>& edits = past_.back().transaction.edits;
    std::set<Handle> known;
    for (const Edit& edit : edits) {
        known.insert(edit.handle);
    }
    std::erase_if(inverse.edits, [&](const Edit& edit) { return known.contains(edit.handle); });
    edits.insert(edits.begin(), inverse.edits.begin(), inverse.edits.end());
}

const Transaction* History::nextUndo() const {
    return past_.empty() ? nullptr : &past_.back().transaction;
}

const Transaction* History::nextRedo() const {
    return future_.empty() ? nullptr : &future_.back().transaction;
}

Transaction History::undo(World& world) {
    return travel(world, past_, future_);
}

Transaction History::redo(World& world) {
    return travel(world, future_, past_);
}

Transaction History::cancel(World& world, Gesture gesture) {
    std::vector<Entry> discarded;
    return gesture != 0 && gesture == open_ ? travel(world, past_, discarded) : Transaction{};
}

void History::markSaved() {
    saved_ = revision();
    open_ = 0;
}

Transaction History::travel(World& world, std::vector<Entry>& from, std::vector<Entry>& to) {
    if (from.empty()) {
        return {};
    }
    open_ = 0;
    to.push_back({replay(world, from.back().transaction), from.back().revision});
    from.pop_back();
    return to.back().transaction;
}

} // namespace populace
