#include "panels/outliner/outliner.h"

#include "document/folder_edits.h"
#include "panels/icons.h"
#include "world/references.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <set>

namespace populace {
namespace {

/// A longer list starts closed, so that it does not hide the others.
constexpr int maxRowsToExpand = 16;

/// Gives each row the icon of its kind. Draws the eye and the lock, faintly while their flags are
/// off.
class FlagDelegate : public QStyledItemDelegate {
public:
    FlagDelegate(const OutlineModel& model, QObject* parent)
        : QStyledItemDelegate(parent), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        if (const QVariant flag = index.data(Qt::EditRole);
            index.column() != OutlineModel::Name && flag.isValid()) {
            const bool hiding = index.column() == OutlineModel::Hidden;
            painter->setOpacity(flag.toBool() ? 1 : 0.35);
            iconNamed(flag.toBool() ? (hiding ? "hide" : "lock") : (hiding ? "shown" : "unlocked"))
                .paint(painter, QRect(option.rect.center() - QPoint(6, 6), QSize(14, 14)),
                       Qt::AlignCenter,
                       option.state.testFlag(QStyle::State_Selected) ? QIcon::Selected
                                                                     : QIcon::Normal);
            painter->setOpacity(1);
        }
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const auto handle = model_.handleAt(index);
        if (!handle && model_.branchAt(index).folder.empty()) {
            option->palette.setBrush(QPalette::Text, option->palette.placeholderText());
        } else if (index.column() == OutlineModel::Name) {
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->icon = handle ? iconOfKind(handle->kind) : iconNamed("folder");
        }
    }

private:
    const OutlineModel& model_;
};

} // namespace

Outliner::Outliner(Document& document, QWidget* parent)
    : QTreeView(parent), document_(document), model_(document) {
    setObjectName("outliner");
    setAccessibleName(tr("Outliner"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setModel(&model_);
    setItemDelegate(new FlagDelegate(model_, this));
    setDragDropMode(DragDrop);
    setDropIndicatorShown(false);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(EditKeyPressed);
    setIndentation(14);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(18);
    header()->setSectionResizeMode(OutlineModel::Name, QHeaderView::Stretch);
    setColumnWidth(OutlineModel::Hidden, 18);
    setColumnWidth(OutlineModel::Locked, 18);

    // Clicking the population of a selected member changes no row, but must still select the
    // population.
    connect(this, &QTreeView::clicked, this, &Outliner::pushSelection);
    connect(&document, &Document::changed, viewport(), qOverload<>(&QWidget::update));
    const auto remember = [this](const QModelIndex& branch) {
        if (const OutlineModel::Branch& toggled = model_.branchAt(branch);
            !model_.filter().isOn()) {
            opened_[{toggled.kind, toggled.folder}] = isExpanded(branch);
        }
    };
    connect(this, &QTreeView::expanded, this, remember);
    connect(this, &QTreeView::collapsed, this, remember);
    connect(&document, &Document::replaced, this, [this] { opened_.clear(); });
    connect(&model_, &OutlineModel::modelReset, this, &Outliner::restoreBranches);
    connect(&document, &Document::selectionChanged, this, &Outliner::showSelection);
    restoreBranches();
}

void Outliner::restoreBranches() {
    for (int row = 1; row < model_.rowCount({}); ++row) {
        const QModelIndex branch = model_.index(row, 0, {});
        const OutlineModel::Branch& shown = model_.branchAt(branch);
        const auto chosen = opened_.find({shown.kind, shown.folder});
        setExpanded(branch,
                    model_.filter().isOn() ||
                        (chosen != opened_.end()
                             ? chosen->second
                             : shown.folder.empty() && shown.handles.size() <= maxRowsToExpand));
    }
    showSelection();
}

void Outliner::setFilter(OutlineFilter filter) {
    const auto member = splitMemberId(filter.text.toStdString());
    soughtMember_ = member ? member->second : 0;
    if (member) {
        filter.text = QString::fromStdString(member->first);
    }
    model_.setFilter(std::move(filter));
    restoreBranches();
}

void Outliner::rename() {
    if (const QModelIndex index = currentIndex().siblingAtColumn(OutlineModel::Name);
        index.isValid()) {
        setFocus();
        edit(index);
    }
}

void Outliner::renameFolder() {
    selectionModel()->setCurrentIndex(model_.indexOf(document_.selection().handle).parent(),
                                      QItemSelectionModel::NoUpdate);
    rename();
}

/// Rows that are dropped on a folder, or on anything in it, go into it. Dropped elsewhere, they
/// leave theirs.
void Outliner::dropEvent(QDropEvent* event) {
    const std::string folder = model_.branchAt(indexAt(event->position().toPoint())).folder;
    stopAutoScroll();
    setState(NoState);
    event->accept();
    document_.commit(moveToFolder(document_.world(), document_.selections(), folder));
}

bool Outliner::toggleFlag(const QModelIndex& index) {
    const QVariant flag =
        index.column() != OutlineModel::Name ? index.data(Qt::EditRole) : QVariant();
    return flag.isValid() && model_.setData(index, !flag.toBool(), Qt::EditRole);
}

void Outliner::mousePressEvent(QMouseEvent* event) {
    if (!toggleFlag(indexAt(event->pos()))) {
        QTreeView::mousePressEvent(event);
    }
}

void Outliner::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!toggleFlag(indexAt(event->pos()))) {
        QTreeView::mouseDoubleClickEvent(event);
    }
}

void Outliner::selectionChanged(const QItemSelection& gained, const QItemSelection& lost) {
    QTreeView::selectionChanged(gained, lost);
    pushSelection();
}

void Outliner::pushSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    Selections chosen;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            std::ranges::copy(model_.selectionsAt(model_.index(row, 0, range.parent())),
                              std::back_inserter(chosen));
        }
    }
    for (Selection& one : chosen) {
        if (one.handle.kind == Kind::Population || isStream(one.handle.kind)) {
            one.member = soughtMember_;
        }
    }
    if (!chosen.empty() || model_.handleAt(currentIndex())) {
        document_.setSelections(chosen);
    }
}

/// Adjacent rows are merged into one range, since a view is slow with many ranges.
void Outliner::showSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    std::set<Handle> handles;
    for (const Selection& selection : document_.selections()) {
        handles.insert(selection.handle);
    }
    QItemSelection rows;
    for (const Handle handle : handles) {
        const QModelIndex last = model_.indexOf(handle).siblingAtColumn(OutlineModel::Locked);
        if (!last.isValid()) {
            continue;
        }
        if (!rows.isEmpty() && rows.back().parent() == last.parent() &&
            rows.back().bottom() + 1 == last.row()) {
            rows.back() = {rows.back().topLeft(), last};
        } else {
            rows.select(last.siblingAtColumn(OutlineModel::Name), last);
        }
    }
    // A whole folder shows as its own row, and stays closed.
    QModelIndex current = model_.indexOf(document_.selection().handle);
    if (const Selections whole = model_.selectionsAt(current.parent());
        whole.size() > 1 && std::ranges::equal(whole, handles, {}, &Selection::handle)) {
        current = current.parent();
        rows = QItemSelection(current, current.siblingAtColumn(OutlineModel::Locked));
    }
    selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    scrollTo(currentIndex());
}

} // namespace populace
