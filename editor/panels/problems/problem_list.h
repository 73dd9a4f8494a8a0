#pragma once

#include "document/document.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace populace {

/// Lists the problems in the current world, each in one line, with like ones under one row. A click
/// selects the entity at fault, and shows the whole message with a button if the editor can fix it.
class ProblemList : public QWidget {
    Q_OBJECT

public:
    explicit ProblemList(Document& document, QWidget* parent = nullptr);

    /// The warnings from reading the file, which stay listed until another is opened.
    void setFileWarnings(const Diagnostics& warnings);

Q_SIGNALS:
    void countChanged(int count);
    void relinkRequested(populace::Handle asset);

private:
    void refresh();
    void showDetails();

    Document& document_;
    QTreeWidget* rows_;
    QLabel* message_;
    QPushButton* fix_;
    std::function<void()> applyFix_;
    Diagnostics fileWarnings_;
    std::vector<std::string> listed_; ///< The messages.
};

} // namespace populace
