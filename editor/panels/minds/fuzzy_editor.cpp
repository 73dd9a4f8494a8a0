#include "panels/minds/fuzzy_editor.h"

#include <QGridLayout>
#include <QToolButton>

namespace populace {

FuzzyEditor::FuzzyEditor(MindDraft& mind)
    : KindEditor(mind), states_(new PartList(mind, "fuzzyStates", tr("States"))),
      curves_(new PartList(mind, "curves", tr("Curves"))), plot_(new CurvePlot(mind)) {
    const Record nearness{{{"of", std::string("distance(avatars)")},
                           {"curve", List{glm::dvec2(2, 1), glm::dvec2(8, 0)}}}};
    states_->addAppendButton("state", tr("Add a new state"), {{{"memberships", List{nearness}}}});
    connect(curves_->addButton("add", tr("Add"), tr("Add a curve")), &QToolButton::clicked, this,
            [this, nearness] {
                draft().insert(tr("Add a curve"), PropertyPath(curves_->path()), {nearness});
            });
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(states_, 0, 0);
    layout->addWidget(curves_, 1, 0);
    layout->addWidget(plot_, 0, 1, 2, 1);
    layout->setColumnMinimumWidth(0, fontMetrics().averageCharWidth() * 30);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 3);
    layout->setRowStretch(1, 1);
}

void FuzzyEditor::refresh() {
    const PropertyPath states = MindDraft::pathTo("states");
    const Thought* thought = draft().thought();
    std::vector<PartList::Line> lines;
    for (const std::string& name : draft().namesIn(states)) {
        const std::size_t index = lines.size();
        lines.push_back({QString::fromStdString(name)});
        if (thought != nullptr && index < thought->degrees.size()) {
            const float degree = thought->degrees[index];
            lines.back() = {tr("%1  %2%").arg(lines.back().text).arg(std::round(100 * degree)),
                            degree > 0};
        }
    }
    states_->setLines(states, lines);

    const auto state = draft().chosenIn(states);
    const PropertyPath curves = state ? states / *state / "memberships" : PropertyPath();
    lines.clear();
    for (const Value& curve : draft().listAt(curves)) {
        lines.push_back({QString::fromStdString(std::get<Record>(curve).text("of"))});
    }
    curves_->setLines(curves, lines);
    plot_->setMembership(lines.empty() ? PropertyPath()
                                       : curves / draft().chosenIn(curves).value_or(0));
}

} // namespace populace
