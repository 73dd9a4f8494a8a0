#pragma once

#include "tools/workbench.h"

namespace populace {

/// The mind that is being edited, the part of it that is chosen, and what it is doing in play.
/// Paths count from the mind's own record. A plugin's records are reached only by their keys.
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

    /// Of one of its kind's own keys.
    static PropertyPath pathTo(const std::string& key);
    const Value* at(const PropertyPath& path) const;
    std::string textAt(const PropertyPath& path) const;
    /// Empty where there is no list.
    const List& listAt(const PropertyPath& path) const;
    /// The rows of the group at a path; null if there is none.
    const Schema* schemaAt(const PropertyPath& path) const;
    /// The names of a list's items, and a name like `stem` that none of them has.
    std::vector<std::string> namesIn(const PropertyPath& list) const;
    std::string freshName(const PropertyPath& list, const std::string& stem) const;

    /// An item of one of its lists, at any depth. Empty for the mind as a whole.
    const PropertyPath& chosen() const { return chosen_; }
    void choose(PropertyPath path);
    /// The index of the item of this list that is chosen, or that holds what is.
    std::optional<std::size_t> chosenIn(const PropertyPath& list) const;

    /// One step of undo.
    void edit(const QString& name, const std::function<void(Record&)>& change,
              History::MergeId gesture = 0);
    /// Adds an item, by default at the end, and chooses it.
    void insert(const QString& name, const PropertyPath& list, const List& items,
                std::size_t index = SIZE_MAX);
    /// Both mend what refers to the part by name.
    void remove(const PropertyPath& part);
    void rename(const PropertyPath& part, const std::string& name);

    /// Null unless some agent is running it in play.
    const Thought* thought() const;

Q_SIGNALS:
    /// The mind, its record or the choice.
    void changed();
    void thoughtChanged();

private:
    void syncWithDocument();

    Workbench& bench_;
    std::optional<Handle> handle_;
    PropertyPath chosen_;
};

} // namespace populace
