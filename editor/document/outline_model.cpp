#include "document/outline_model.h"

#include "core/language.h"
#include "document/edit_target.h"
#include "schema/describe.h"
#include "world/operations.h"

#include <ranges>

// An index's internal id is 0 at the top, and otherwise one more than its branch's row.

namespace populace {

OutlineModel::OutlineModel(Document& document, QObject* parent)
    : QAbstractItemModel(parent), document_(document) {
    connect(&document, &Document::changed, this, &OutlineModel::refresh);
    refresh({.entityList = true});
}

const std::string* OutlineModel::flagKey(Handle handle, int column) {
    const std::string& key = column == Hidden ? keyOf<&Agent::hidden>() : keyOf<&Agent::locked>();
    return column != Name && findProperty(infoOf(handle.kind).schema, key) != nullptr ? &key
                                                                                      : nullptr;
}

void OutlineModel::refresh(Changes changes) {
    if (!changes.entityList) {
        return;
    }
    std::vector<Branch> branches{{}};
    for (const Kind kind : collections | std::views::reverse) {
        if (const auto handles = std::views::keys(document_.world().all(kind)); !handles.empty()) {
            branches.push_back({kind, {handles.begin(), handles.end()}});
        }
    }
    if (branches != branches_) {
        beginResetModel();
        branches_ = std::move(branches);
        endResetModel();
    }
}

std::optional<Handle> OutlineModel::handleAt(const QModelIndex& index) const {
    if (index.isValid() && index.internalId() > 0) {
        return branches_[index.internalId() - 1].handles[static_cast<std::size_t>(index.row())];
    }
    return index.row() == 0 ? std::optional(Handle{}) : std::nullopt;
}

QModelIndex OutlineModel::indexOf(Handle handle) const {
    const auto branch = std::ranges::find(branches_, handle.kind, &Branch::kind);
    if (handle.kind == Kind::Settings || branch == branches_.end()) {
        return index(0, 0, {});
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
    if (index.column() == Name) {
        return role == Qt::DisplayRole || role == Qt::EditRole ? nameOf(index) : QVariant();
    }
    const auto handle = handleAt(index);
    if (!handle || flagKey(*handle, index.column()) == nullptr ||
        document_.world().find(*handle) == nullptr) {
        return {};
    }
    const bool hiding = index.column() == Hidden;
    const bool set = (hiding ? isHidden : isLocked)(document_.world(), {*handle});
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
        return hiding ? (set ? tr("Show") : tr("Hide")) : (set ? tr("Unlock") : tr("Lock"));
    }
    return role == Qt::EditRole ? set : QVariant();
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const Handle handle = handleAt(index).value();
    if (const std::string* flag = flagKey(handle, index.column())) {
        const bool set = value.toBool();
        const std::string verb = index.column() == Hidden
                                     ? (set ? say("Hide {}") : say("Show {}"))
                                     : (set ? say("Lock {}") : say("Unlock {}"));
        return document_.commit(setValue(document_.world(), Selections{{handle}}, {*flag},
                                         set ? std::optional<Value>(true) : std::nullopt, verb));
    }
    const std::string& key = handle.kind == Kind::Settings ? keyOf<&Settings::name>() : idKey;
    return document_.commit(setValue(document_.world(), handle, {key},
                                     value.toString().trimmed().toStdString(),
                                     document_.plugins().catalogue()));
}

QString OutlineModel::nameOf(const QModelIndex& index) const {
    const auto handle = handleAt(index);
    if (!handle) {
        const Branch& branch = branches_[static_cast<std::size_t>(index.row())];
        return QString("%1 (%2)")
            .arg(QString::fromStdString(infoOf(branch.kind).label))
            .arg(branch.handles.size());
    }
    if (const Record* record = document_.world().find(*handle);
        record != nullptr && handle->kind != Kind::Settings) {
        return QString::fromStdString(record->text(idKey));
    }
    const std::string& name = document_.world().settings().text(keyOf<&Settings::name>());
    return name.empty() ? tr("World") : QString::fromStdString(name);
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = Qt::ItemIsEnabled;
    flags.setFlag(Qt::ItemIsSelectable, handleAt(index).has_value());
    return flags.setFlag(Qt::ItemIsEditable, handleAt(index) && index.column() == Name);
}

} // namespace populace
