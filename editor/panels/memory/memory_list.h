#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QPushButton;
class QTreeWidget;

namespace populace {

/// Lists how agents' feelings toward visitors have adapted, in this play or the last, and why.
class MemoryList : public QWidget {
    Q_OBJECT
public:
    explicit MemoryList(Workbench& bench, QWidget* parent = nullptr);

    /// The panel does no work while it is hidden.
    void setShown(bool shown);

private:
    void refresh();
    std::string chosenAgent() const;

    Workbench& bench_;
    QComboBox* source_; ///< Which way of learning of a visitor is listed.
    QTreeWidget* tree_;
    QCheckBox* keep_;
    QPushButton* forget_;
    QPushButton* forgetAll_;
    bool shown_ = false;
};

} // namespace populace
