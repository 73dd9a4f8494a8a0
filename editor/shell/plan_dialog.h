#pragma once

#include "document/document.h"
#include "levels/plan_walls.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QListWidget;

namespace populace {

/// Asks which layers of a floor plan are walls, shows those walls, and adds them as one undo step.
class PlanDialog : public QDialog {
    Q_OBJECT
public:
    PlanDialog(Document& document, PlanDrawing plan, QWidget* window);

    void accept() override;

private:
    PlanSettings settings() const;
    void preview();

    Document& document_;
    PlanDrawing plan_;
    QListWidget* layers_;
    QComboBox* units_;
    QDoubleSpinBox* height_;
    QDoubleSpinBox* elevation_;
    QCheckBox* centre_;
    QLabel* picture_;
    QLabel* summary_;
    QPushButton* add_ = nullptr;
};

/// Takes what `populace import --store-only --json` says of a plan.
PlanDrawing planDrawingOf(const QJsonObject& described);

} // namespace populace
