#pragma once

#include "workbench/workbench.h"

namespace populace {

/// The mind that is being edited, its chosen part, and what it is doing in play. Paths are relative
/// to the mind's own record. A plugin's records are reached only by their keys.
class MindDraft : public QObject {
    Q_OBJECT
public:
    explicit MindDraft(Workbench& bench);

    Workbench& bench() const { return bench_; }
    /// None while the world has no mind.
    std::optional<Handle> handle() const { return handle_; }
    void open(std::optional<Handle> mind);
    std::string id() const { return textAt({idKey}); }
    std::string kind() const { return textAt(pathTo(kindKey)); }

    /// The path to a key that the mind's kind defines.
    static PropertyPath pathTo(const std::string& key);
    const Value* at(const PropertyPath& path) const;
    std::string textAt(const PropertyPath& path) const;
    /// Empty where there is no list.
    const List& listAt(const PropertyPath& path) const;
    /// The schema of the group at a path; null if there is none.
    const Schema* schemaAt(const PropertyPath& path) const;
    /// The names of a list's items, and a name like `stem` that none of them has.
    std::vector<std::string> namesIn(const PropertyPath& list) const;
    std::string freshName(const PropertyPath& list, const std::string& stem) const;

    /// An item of one of its lists, at any depth. Empty for the mind as a whole.
    const PropertyPath& chosen() const { return chosen_; }
    void choose(PropertyPath path);
    /// The index of the item of this list that is chosen, or that holds what is.
    std::optional<std::size_t> chosenIn(const PropertyPath& list) const;

    /// Edits the mind's record as one undo step.
    void edit(const QString& name, const std::function<void(Record&)>& change,
              History::MergeId gesture = 0);
    /// Adds an item, by default at the end, and chooses it.
    void insert(const QString& name, const PropertyPath& list, const List& items,
                std::size_t index = SIZE_MAX);
    /// Both also update references to the part's name.
    void remove(const PropertyPath& part);
    void rename(const PropertyPath& part, const std::string& name);

    /// Null unless some agent is running it in play.
    const Thought* thought() const;

Q_SIGNALS:
    /// A different mind or part is chosen, or the mind's record has changed.
    void changed();
    void thoughtChanged();

private:
    void syncWithDocument();

    Workbench& bench_;
    std::optional<Handle> handle_;
    PropertyPath chosen_;
};

} // namespace populace
