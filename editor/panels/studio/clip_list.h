#pragma once

#include "document/document.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace populace {

/// A world's clips by skeleton and by the file that they came from, with a search field. Choosing
/// one selects it.
class ClipList : public QWidget {
public:
    explicit ClipList(Document& document, QWidget* parent = nullptr);

    /// Lists the clips again if they have changed, and marks one.
    void refresh(const std::string& current);

private:
    void filter();

    Document& document_;
    QLineEdit* search_;
    QTreeWidget* tree_;
    std::vector<std::vector<std::string>> listed_;
};

} // namespace populace
