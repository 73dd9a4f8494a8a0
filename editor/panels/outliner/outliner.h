#pragma once

#include "document/outline_model.h"

#include <QTreeView>

namespace populace {

/// The outliner: a tree of everything in the world, each with visibility and lock toggles. It
/// shares the document's selection.
class Outliner : public QTreeView {
    Q_OBJECT
public:
    explicit Outliner(Document& document, QWidget* parent = nullptr);

    /// Opens the selection's name for typing.
    void rename();
    /// Opens the name of the selection's folder for typing.
    void renameFolder();
    /// A member's name, such as "Commuters 1/23", lists its crowd, whose row then selects it.
    void setFilter(OutlineFilter filter);

protected:
    void dropEvent(QDropEvent* event) override;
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
    /// What the user has opened or closed, by kind and folder.
    std::map<std::pair<Kind, std::string>, bool> opened_;
    std::uint32_t soughtMember_ = 0;
    bool syncing_ = false; ///< Set while the selection is copied between view and document.
};

} // namespace populace
