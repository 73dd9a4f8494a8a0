#pragma once

#include "panels/forces/reading.h"
#include "tools/workbench.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace populace {

class NotationEdit;
class StrengthPlot;

/// The forces of the selected prop, inhabitant or species, or of the world.
class ForcePanel : public QWidget {
    Q_OBJECT

public:
    explicit ForcePanel(Workbench& bench);
    ~ForcePanel() override;

    void setShown(bool shown);

private:
    void layOut();
    void offerReadyMade(const FieldNotation& notation);
    /// Nothing if the thing cannot have forces.
    std::optional<std::string> storedText() const;
    void followSelection();
    void load();
    void reread();
    void takeTyping();
    void store();
    void plotAtCursor();
    void showTrouble();

    Workbench& bench_;
    QLabel* title_;
    QPushButton* physical_;
    QPushButton* add_;
    QCheckBox* arrows_;
    NotationEdit* text_;
    QComboBox* plotted_;
    StrengthPlot* plot_;
    QLabel* trouble_;

    Selection selection_;
    Reading reading_;
    QTimer lull_;
    History::Gesture typing_ = 0;
    bool unstored_ = false;
    bool shown_ = false;
};

} // namespace populace
