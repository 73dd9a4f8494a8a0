#pragma once

#include "sdk/animat.h"

#include <QWidget>

namespace populace {

/// Every trial of learning as a dot, and the best so far as a line: first swimming, then turning.
class LearningPlot : public QWidget {
    Q_OBJECT
public:
    explicit LearningPlot(QWidget* parent = nullptr);

    void add(const LearningTrial& trial);
    void clear();
    const std::vector<LearningTrial>& trials() const { return trials_; }
    QSize sizeHint() const override { return {260, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintSkill(QPainter& painter, LearningTrial::Skill skill, const QString& caption) const;

    std::vector<LearningTrial> trials_;
};

} // namespace populace
