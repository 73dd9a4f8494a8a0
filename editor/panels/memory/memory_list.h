#pragma once

#include "tools/workbench.h"

#include <QWidget>

class QCheckBox;
class QPushButton;
class QTreeWidget;

namespace populace {

/// What agents hold for or against visitors, in this play or from the last, and why.
class MemoryList : public QWidget {
    Q_OBJECT
public:
    explicit MemoryList(Workbench& bench, QWidget* parent = nullptr);

    /// While it is not, it does no work.
    void setShown(bool shown);

private:
    void refresh();
    std::string chosenAgent() const;

    Workbench& bench_;
    QTreeWidget* tree_;
    QCheckBox* keep_;
    QPushButton* forget_;
    QPushButton* forgetAll_;
    bool shown_ = false;
};

} // namespace populace
