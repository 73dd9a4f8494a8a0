#pragma once

#include "document/outline_model.h"

#include <QTreeView>

namespace populace {

/// Everything in the world by name, sharing the document's selection, with an eye and a lock each.
class Outliner : public QTreeView {
    Q_OBJECT
public:
    explicit Outliner(Document& document, QWidget* parent = nullptr);

    /// Opens the selection's name for typing.
    void rename();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void selectionChanged(const QItemSelection& gained, const QItemSelection& lost) override;

private:
    bool toggleFlag(const QModelIndex& index);
    void pushSelection();
    void showSelection();
    void restoreBranches();

    Document& document_;
    OutlineModel model_;
    std::map<Kind, bool> opened_; ///< What the user has opened or closed.
    bool syncing_ = false; ///< One of the view and the document is being made to match the other.
};

} // namespace populace
