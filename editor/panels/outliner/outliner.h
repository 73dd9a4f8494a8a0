#pragma once

#include "document/outline_model.h"

#include <QTreeView>

namespace populace {

/// Everything in the world by name, sharing the document's selection.
class Outliner : public QTreeView {
    Q_OBJECT

public:
    explicit Outliner(Document& document, QWidget* parent = nullptr);

private:
    void showSelection();
    void restoreBranches();

    Document& document_;
    OutlineModel model_;
    std::map<Kind, bool> opened_; ///< What the user has opened or closed.
    bool following_ = false;      ///< The view is being made to match the document.
};

} // namespace populace
