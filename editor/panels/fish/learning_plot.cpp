#include "panels/fish/learning_plot.h"

#include <QPainter>

namespace populace {

LearningPlot::LearningPlot(QWidget* parent) : QWidget(parent) {
    setObjectName("learningPlot");
    setAccessibleName(tr("The trials of learning"));
    setToolTip(tr("Each dot is one trial swim, and the line is the best controller so far."));
    setMinimumSize(150, 70);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LearningPlot::add(const LearningTrial& trial) {
    trials_.push_back(trial);
    update();
}

void LearningPlot::clear() {
    trials_.clear();
    update();
}

void LearningPlot::paintSkill(QPainter& painter, LearningTrial::Skill skill,
                              const QString& caption) const {
    const bool swims = skill == LearningTrial::Skill::Swimming;
    const double line = fontMetrics().height();
    const QRectF graph = QRectF(rect()).adjusted(2, line + 4, -2, -3);
    QPolygonF tried;
    QPolygonF kept;
    for (const LearningTrial& trial : trials_) {
        if (trial.skill == skill) {
            tried << QPointF(trial.progress, std::max(trial.result, 0.F));
            kept << QPointF(trial.progress, std::max(trial.kept, 0.F));
        }
    }
    const double highest = std::max(tried.boundingRect().bottom(), 0.1);
    const QTransform onto(graph.width(), 0, 0, -graph.height() / highest, graph.left(),
                          graph.bottom());
    QColor colour = swims ? QColor(0x2f, 0xa8, 0x4f) : QColor(0x3f, 0x8b, 0xd8);
    painter.setPen(QPen(colour, 2));
    painter.drawPolyline(onto.map(kept));
    painter.drawText(rect().adjusted(4, 0, -4, 0), swims ? Qt::AlignLeft : Qt::AlignRight, caption);
    colour.setAlpha(110);
    painter.setPen(QPen(colour, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(onto.map(tried));
}

void LearningPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    paintSkill(painter, LearningTrial::Skill::Swimming, tr("Speed"));
    paintSkill(painter, LearningTrial::Skill::Turning, tr("Rate of turn"));
}

} // namespace populace
