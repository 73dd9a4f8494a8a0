#include "panels/outliner/outliner.h"

#include <QScopedValueRollback>

namespace populace {
namespace {

/// A longer list starts closed, so that it does not hide the others.
constexpr int longestOpen = 16;

} // namespace

Outliner::Outliner(Document& document, QWidget* parent)
    : QTreeView(parent), document_(document), model_(document) {
    setObjectName("outliner");
    setAccessibleName(tr("Outliner"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setModel(&model_);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (const auto handle = model_.handleAt(index); handle && !following_) {
                    document_.select({*handle});
                }
            });
    // A click on the population of a selected member moves no row, but does select the population.
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (const auto handle = model_.handleAt(index)) {
            document_.select({*handle});
        }
    });
    const auto remember = [this](const QModelIndex& branch) {
        if (const auto first = model_.handleAt(model_.index(0, 0, branch))) {
            opened_[first->kind] = isExpanded(branch);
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
        const Kind kind = model_.handleAt(model_.index(0, 0, branch)).value().kind;
        setExpanded(branch, opened_.contains(kind) ? opened_[kind]
                                                   : model_.rowCount(branch) <= longestOpen);
    }
    showSelection();
}

void Outliner::showSelection() {
    const QScopedValueRollback guard(following_, true);
    setCurrentIndex(model_.indexOf(document_.selection().handle));
    scrollTo(currentIndex());
}

} // namespace populace
