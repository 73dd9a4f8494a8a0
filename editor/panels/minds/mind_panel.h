#pragma once

#include "panels/minds/kind_editor.h"

class QComboBox;
class QLabel;
class QPushButton;
class QSplitter;

namespace populace {

class PartForm;
class StepList;

/// Edits one mind at a time, and in play shows what it is doing. It follows the selection.
class MindPanel : public QWidget {
    Q_OBJECT
public:
    explicit MindPanel(Workbench& bench, QWidget* parent = nullptr);
    /// Deletes its child editors first, since they refer to the draft.
    ~MindPanel() override;

    QSize sizeHint() const override { return {1200, 380}; }
    /// The panel does no work while it is hidden.
    void setShown(bool shown);

Q_SIGNALS:
    /// A mind has been selected, so the panel should be shown.
    void showRequested();

private:
    QLayout* makeHeader();
    void followSelection();
    void create(const std::string& kind);
    Selections assignableSelections() const;
    void refresh();
    void refreshLive();

    Workbench& bench_;
    MindDraft draft_;
    QComboBox* minds_;
    QPushButton* give_;
    QPushButton* settingsButton_;
    QPushButton* delete_;
    QSplitter* columns_;
    std::map<std::string, KindEditor*> editors_; ///< By kind.
    StepList* steps_;
    PartForm* form_;
    QLabel* thought_;
    QLabel* faults_;
    QLabel* placeholder_; ///< In place of the editors, while there is no mind.
    bool shown_ = false;
};

} // namespace populace
