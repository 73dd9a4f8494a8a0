#include "panels/minds/mind_draft.h"

#include "panels/minds/renaming.h"
#include "world/mind.h"
#include "world/operations.h"

namespace populace {

MindDraft::MindDraft(Workbench& bench) : bench_(bench) {
    connect(&bench.document, &Document::replaced, this, [this] { open({}); });
    connect(&bench.document, &Document::changed, this, &MindDraft::syncWithDocument);
    connect(&bench.playController, &PlayController::inspectionReceived, this,
            &MindDraft::thoughtChanged);
    connect(&bench.playController, &PlayController::playStateChanged, this,
            &MindDraft::thoughtChanged);
}

void MindDraft::open(std::optional<Handle> mind) {
    if (std::exchange(handle_, mind) != mind) {
        chosen_.clear();
    }
    syncWithDocument();
}

void MindDraft::syncWithDocument() {
    const World::Entities& minds = bench_.document.world().all(Kind::Mind);
    if (!handle_ || !minds.contains(*handle_)) {
        handle_ = minds.empty() ? std::nullopt : std::optional(minds.begin()->first);
        chosen_.clear();
    }
    while (!chosen_.empty() && at(chosen_) == nullptr) {
        chosen_.resize(chosen_.size() > 3 ? chosen_.size() - 2 : 0);
    }
    Q_EMIT changed();
}

PropertyPath MindDraft::pathTo(const std::string& key) {
    return {keyOf<&Mind::runs>(), key};
}

const Value* MindDraft::at(const PropertyPath& path) const {
    const Record* record = handle_ ? bench_.document.world().find(*handle_) : nullptr;
    return record != nullptr && !path.empty() ? valueAt(*record, path) : nullptr;
}

std::string MindDraft::textAt(const PropertyPath& path) const {
    const Value* value = at(path);
    return value != nullptr && value->as<std::string>() != nullptr ? *value->as<std::string>() : "";
}

const List& MindDraft::listAt(const PropertyPath& path) const {
    static const List none;
    const Value* value = at(path);
    return value != nullptr && value->as<List>() != nullptr ? *value->as<List>() : none;
}

const Schema* MindDraft::schemaAt(const PropertyPath& path) const {
    const Schema* rows = &Mind::schema();
    for (const PathSegment& step : path) {
        if (const auto* key = std::get_if<std::string>(&step); key != nullptr && rows != nullptr) {
            const Property* row = findProperty(*rows, *key);
            rows =
                row == nullptr
                    ? nullptr
                    : bench_.document.plugins().catalogue().membersOf(*row, {{{kindKey, kind()}}});
        }
    }
    return rows;
}

std::vector<std::string> MindDraft::namesIn(const PropertyPath& list) const {
    std::vector<std::string> names;
    for (const Value& item : listAt(list)) {
        names.push_back(std::get<Record>(item).text("name"));
    }
    return names;
}

std::string MindDraft::freshName(const PropertyPath& list, const std::string& stem) const {
    const std::vector<std::string> taken = namesIn(list);
    for (std::size_t number = taken.size() + 1;; ++number) {
        if (std::string name = stem + ' ' + std::to_string(number);
            std::ranges::count(taken, name) == 0) {
            return name;
        }
    }
}

void MindDraft::choose(PropertyPath path) {
    if (path != chosen_) {
        chosen_ = std::move(path);
        syncWithDocument();
    }
}

std::optional<std::size_t> MindDraft::chosenIn(const PropertyPath& list) const {
    const bool within = !list.empty() && chosen_.size() > list.size() &&
                        std::equal(list.begin(), list.end(), chosen_.begin());
    return within ? std::optional(std::get<std::size_t>(chosen_[list.size()])) : std::nullopt;
}

void MindDraft::edit(const QString& name, const std::function<void(Record&)>& change,
                     History::MergeId gesture) {
    if (handle_) {
        Record record = *bench_.document.world().find(*handle_);
        change(record);
        bench_.document.commit({name.toStdString(), {makeEdit(*handle_, std::move(record))}},
                               gesture);
    }
}

void MindDraft::insert(const QString& name, const PropertyPath& list, const List& items,
                       std::size_t index) {
    List all = listAt(list);
    index = std::min(index, all.size());
    all.insert(all.begin() + static_cast<std::ptrdiff_t>(index), items.begin(), items.end());
    edit(name, [&](Record& mind) { setAt(mind, list, all); });
    choose(list / index);
}

void MindDraft::remove(const PropertyPath& part) {
    const std::string name = textAt(part / "name");
    edit(name.empty() ? tr("Delete from %1").arg(QString::fromStdString(id()))
                      : tr("Delete %1").arg(QString::fromStdString(name)),
         [&](Record& mind) {
             updateReferences(mind, part, "");
             eraseAt(mind, part);
         });
}

void MindDraft::rename(const PropertyPath& part, const std::string& name) {
    const std::string old = textAt(part / "name");
    if (at(part) == nullptr || name == old) {
        return;
    }
    if (name.empty() || std::ranges::count(namesIn({part.begin(), part.end() - 1}), name) > 0) {
        Q_EMIT bench_.document.editRejected(tr("each part of a mind needs a unique name"));
        return;
    }
    edit(tr("Rename %1").arg(QString::fromStdString(old)), [&](Record& mind) {
        updateReferences(mind, part, name);
        setAt(mind, part / "name", name);
    });
}

const Thought* MindDraft::thought() const {
    if (!bench_.playController.isRunning()) {
        return nullptr;
    }
    const std::vector<Thought>& thoughts = bench_.playController.inspection().thoughts;
    const auto found = std::ranges::find(thoughts, id(), &Thought::mind);
    return found == thoughts.end() ? nullptr : &*found;
}

} // namespace populace
