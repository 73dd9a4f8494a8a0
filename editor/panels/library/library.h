#pragma once

#include "panels/library/library_tree.h"
#include "schema/property_path.h"

class QComboBox;
class QLineEdit;
class QMenu;
class QPushButton;

namespace populace {

/// All that can be placed, with a search, and with the commands for imported files.
class Library : public QWidget {
    Q_OBJECT

public:
    explicit Library(Workbench& bench, QWidget* parent = nullptr);

    void setShown(bool shown) { tree_->setShown(shown); }
    /// Lists everything again, with no search.
    void showAll();
    /// Asks for a name, and saves the selection under it.
    void saveSelectionAsPrefab();

Q_SIGNALS:
    void messagePosted(const QString& message);
    void importRequested();
    /// A file is about to be stored beside the world, which has never been saved.
    void saveRequested();
    void propertyRequested(const populace::PropertyPath& path);
    void relinkRequested(populace::Handle asset);

private:
    void applyFilter();
    void updateButtons();
    void fillGiveButtonMenu();
    void fillMoreMenu(QMenu& menu);
    void deletePrefab(const Prefab& prefab);

    Workbench& bench_;
    LibraryTree* tree_;
    QLineEdit* search_;
    QComboBox* kinds_;
    QPushButton* give_;
    QPushButton* mend_; ///< Relinks or fixes the selected file, if it needs that.
    QPushButton* removeUnused_;
    std::function<void()> mendSelected_;
};

} // namespace populace
