#include "panels/minds/planner_editor.h"

#include <QGridLayout>
#include <QMenu>
#include <QToolButton>

namespace populace {
namespace {

QString plannerTextOf(const Value& part, const char* key) {
    return QString::fromStdString(std::get<Record>(part).text(key));
}

} // namespace

PlannerEditor::PlannerEditor(MindDraft& mind)
    : KindEditor(mind), facts_(new PartList(mind, "facts", tr("Facts"))),
      actions_(new PartList(mind, "actions", tr("Actions"))),
      goals_(new PartList(mind, "goals", tr("Goals"))) {
    facts_->addAppendButton("fact", tr("Add a new fact"));
    actions_->addAppendButton("action", tr("Add a new action"));
    goals_->addAppendButton("goal", tr("Add a new goal"));
    addFactMenuButton(actions_, "needs", tr("Preconditions "));
    addFactMenuButton(actions_, "makes", tr("Effects "));
    addFactMenuButton(goals_, "wants", tr("Goal State "));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(facts_, 0, 0, 2, 1);
    layout->addWidget(actions_, 0, 1);
    layout->addWidget(goals_, 1, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 3);
    layout->setRowStretch(0, 3);
    layout->setRowStretch(1, 1);
}

void PlannerEditor::addFactMenuButton(PartList* list, const std::string& key,
                                      const QString& label) {
    QToolButton* button = list->addButton(QString::fromStdString(key), label, tr("Choose facts"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    connect(button->menu(), &QMenu::aboutToShow, this, [=, this] {
        fillFactMenu(*button->menu(), list->path() / draft().chosenIn(list->path()).value() / key);
    });
    factButtons_.emplace_back(list, button);
}

void PlannerEditor::fillFactMenu(QMenu& menu, const PropertyPath& path) {
    QStringList words = QString::fromStdString(draft().textAt(path)).split(',', Qt::SkipEmptyParts);
    std::ranges::transform(words, words.begin(),
                           [](const QString& word) { return word.simplified(); });
    menu.clear();
    for (const QString prefix : {"", "not "}) {
        for (const std::string& name : draft().namesIn(facts_->path())) {
            const QString fact = QString::fromStdString(name);
            const bool ticked = words.contains(prefix + fact);
            QStringList then = words;
            then.removeAll(fact);
            then.removeAll("not " + fact);
            if (!ticked) {
                then << prefix + fact;
            }
            QAction* action = menu.addAction(prefix + fact, this, [=, this] {
                draft().edit(tr("Change the facts"), [&](Record& mind) {
                    setAt(mind, path, then.join(", ").toStdString());
                });
            });
            action->setCheckable(true);
            action->setChecked(ticked);
        }
        menu.addSeparator();
    }
}

void PlannerEditor::refresh() {
    const Thought idle;
    const Thought& thought = draft().thought() != nullptr ? *draft().thought() : idle;
    const auto fill = [&](PartList* list, const char* key, const auto& lineOf) {
        std::vector<PartList::Line> lines;
        for (const Value& part : draft().listAt(MindDraft::pathTo(key))) {
            lines.push_back(lineOf(part, lines.size()));
        }
        list->setLines(MindDraft::pathTo(key), lines);
    };
    fill(facts_, "facts", [&](const Value& fact, std::size_t index) {
        return PartList::Line{plannerTextOf(fact, "name"),
                              index < thought.degrees.size() && thought.degrees[index] > 0};
    });
    fill(actions_, "actions", [&](const Value& action, std::size_t index) {
        const auto planned =
            std::ranges::find(thought.plan, plannerTextOf(action, "name").toStdString());
        const QString place = planned == thought.plan.end()
                                  ? ""
                                  : tr("%1.  ").arg(planned - thought.plan.begin() + 1);
        return PartList::Line{tr("%1%2:   %3  →  %4")
                                  .arg(place, plannerTextOf(action, "name"),
                                       plannerTextOf(action, "needs"),
                                       plannerTextOf(action, "makes")),
                              thought.part == static_cast<int>(index)};
    });
    fill(goals_, "goals", [&](const Value& goal, std::size_t) {
        return PartList::Line{
            tr("%1:   %2").arg(plannerTextOf(goal, "name"), plannerTextOf(goal, "wants"))};
    });
    for (const auto& [list, button] : factButtons_) {
        button->setEnabled(draft().chosenIn(list->path()) &&
                           !draft().listAt(facts_->path()).empty());
    }
}

} // namespace populace
