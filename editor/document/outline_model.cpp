#include "document/outline_model.h"

#include "core/language.h"
#include "document/edit_target.h"
#include "document/folder_edits.h"
#include "document/names.h"
#include "document/qt_text.h"
#include "schema/describe.h"
#include "world/folders.h"
#include "world/operations.h"

#include <QTimer>
#include <ranges>

// An index's internal id is 0 at the top, and otherwise one more than its branch's row.

namespace populace {

OutlineModel::OutlineModel(Document& document, QObject* parent)
    : QAbstractItemModel(parent), document_(document) {
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.entityList || filter_.isOn()) {
            refresh();
        }
    });
    refresh();
}

void OutlineModel::setFilter(OutlineFilter filter) {
    filter_ = std::move(filter);
    refresh();
}

bool OutlineModel::passes(Handle handle, const Record& record) const {
    using Flag = OutlineFilter::Flag;
    const auto holdsText = [&](const QString& name) {
        return name.contains(filter_.text, Qt::CaseInsensitive);
    };
    return (filter_.flag == Flag::Any ||
            (filter_.flag == Flag::Hidden ? isHidden : isLocked)(document_.world(), {handle})) &&
           (filter_.text.isEmpty() || holdsText(toQString(record.text(idKey))) ||
            holdsText(toQString(record.text(folderKey))) ||
            holdsText(withNames(record.text(idKey))));
}

void OutlineModel::refresh() {
    std::map<std::string, std::vector<Handle>> folders;
    std::vector<Branch> kinds;
    for (const Kind kind : collections) {
        if (filter_.kind ? kind != filter_.kind : isAsset(kind)) {
            continue;
        }
        Branch loose{kind};
        for (const auto& [handle, record] : document_.world().all(kind)) {
            if (const std::string& folder = record->text(folderKey); passes(handle, *record)) {
                (folder.empty() ? loose.handles : folders[folder]).push_back(handle);
            }
        }
        if (!loose.handles.empty()) {
            kinds.push_back(std::move(loose));
        }
    }
    std::vector<Branch> branches{{}};
    for (auto& [folder, handles] : folders) {
        branches.push_back({Kind::Settings, folder, std::move(handles)});
    }
    std::ranges::move(kinds | std::views::reverse, std::back_inserter(branches));
    if (branches != branches_) {
        beginResetModel();
        branches_ = std::move(branches);
        endResetModel();
    }
}

const OutlineModel::Branch& OutlineModel::branchAt(const QModelIndex& index) const {
    return branches_[index.internalId() > 0 ? index.internalId() - 1
                                            : static_cast<std::size_t>(std::max(index.row(), 0))];
}

Selections OutlineModel::selectionsAt(const QModelIndex& index) const {
    Selections selections;
    if (const auto handle = handleAt(index)) {
        selections.push_back({*handle});
    } else if (const Branch& branch = branchAt(index); !branch.folder.empty()) {
        for (const Handle inside : branch.handles) {
            selections.push_back({inside});
        }
    }
    std::erase_if(selections, [&](const Selection& one) {
        return document_.world().find(one.handle) == nullptr;
    });
    return selections;
}

std::optional<Handle> OutlineModel::handleAt(const QModelIndex& index) const {
    if (index.isValid() && index.internalId() > 0) {
        return branches_[index.internalId() - 1].handles[static_cast<std::size_t>(index.row())];
    }
    return index.row() == 0 ? std::optional(Handle{}) : std::nullopt;
}

QModelIndex OutlineModel::indexOf(Handle handle) const {
    if (handle.kind == Kind::Settings) {
        return index(0, 0, {});
    }
    const std::string& folder = folderOf(document_.world(), handle);
    const auto branch = std::ranges::find_if(branches_, [&](const Branch& one) {
        return one.folder == folder && (!folder.empty() || one.kind == handle.kind);
    });
    if (branch == branches_.end() || !std::ranges::binary_search(branch->handles, handle)) {
        return {};
    }
    const auto row = std::ranges::lower_bound(branch->handles, handle) - branch->handles.begin();
    return index(static_cast<int>(row), 0,
                 index(static_cast<int>(branch - branches_.begin()), 0, {}));
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
               : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const {
    return child.internalId() > 0 ? index(static_cast<int>(child.internalId() - 1), 0, {})
                                  : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(branches_.size());
    }
    return parent.internalId() > 0 || parent.column() != Name
               ? 0
               : static_cast<int>(branches_[static_cast<std::size_t>(parent.row())].handles.size());
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    const bool isText = role == Qt::DisplayRole || role == Qt::EditRole;
    if (index.column() == Name) {
        return isText ? nameOf(index) : QVariant();
    }
    const bool isTip = role == Qt::ToolTipRole || role == Qt::AccessibleTextRole;
    const Selections all = isTip || role == Qt::EditRole ? selectionsAt(index) : Selections();
    if (all.empty() || !goesInFolders(all.front().handle.kind)) {
        return {};
    }
    const bool hiding = index.column() == Hidden;
    const bool set = std::ranges::all_of(all, [&](const Selection& one) {
        return (hiding ? isHidden : isLocked)(document_.world(), one);
    });
    return !isTip   ? QVariant(set)
           : hiding ? (set ? tr("Show") : tr("Hide"))
                    : (set ? tr("Unlock") : tr("Lock"));
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const World& world = document_.world();
    if (const bool set = value.toBool(); index.column() != Name) {
        const bool hiding = index.column() == Hidden;
        const std::string verb = hiding ? (set ? say("Hide {}") : say("Show {}"))
                                        : (set ? say("Lock {}") : say("Unlock {}"));
        return document_.commit(
            setValue(world, selectionsAt(index),
                     {hiding ? keyOf<&Agent::hidden>() : keyOf<&Agent::locked>()},
                     set ? std::optional<Value>(true) : std::nullopt, verb));
    }
    if (value.toString() == nameOf(index)) {
        return false;
    }
    const std::string name = value.toString().trimmed().toStdString();
    const std::optional<Handle> handle = handleAt(index);
    if (!handle) {
        // The edit resets the model, so it waits until the view has closed its editor.
        QTimer::singleShot(0, this, [this, name, folder = branchAt(index).folder] {
            const World& later = document_.world();
            document_.commit(moveToFolder(later, contentsOfFolder(later, folder), name));
        });
        return true;
    }
    const std::string& key = handle->kind == Kind::Settings ? keyOf<&Settings::name>() : idKey;
    return document_.commit(setValue(world, *handle, {key}, name, document_.plugins().catalogue()));
}

QString OutlineModel::nameOf(const QModelIndex& index) const {
    const auto handle = handleAt(index);
    if (const Branch& branch = branchAt(index); !handle) {
        return branch.folder.empty() ? QString("%1 (%2)")
                                           .arg(toQString(infoOf(branch.kind).label))
                                           .arg(branch.handles.size())
                                     : toQString(branch.folder);
    }
    if (const Record* record = document_.world().find(*handle);
        record != nullptr && handle->kind != Kind::Settings) {
        return withNames(record->text(idKey));
    }
    const std::string& name = document_.world().settings().text(keyOf<&Settings::name>());
    return name.empty() ? tr("World") : toQString(name);
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    const auto handle = handleAt(index);
    const bool isNamed = handle || !branchAt(index).folder.empty();
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsDropEnabled;
    flags.setFlag(Qt::ItemIsSelectable, isNamed);
    flags.setFlag(Qt::ItemIsDragEnabled, handle && goesInFolders(handle->kind));
    return flags.setFlag(Qt::ItemIsEditable, isNamed && index.column() == Name);
}

} // namespace populace
