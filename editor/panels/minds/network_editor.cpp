#include "panels/minds/network_editor.h"

#include "core/language.h"
#include "world/mind.h"
#include "world/operations.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace populace {
namespace {

PropertyPath lessons() {
    return MindDraft::pathTo("lessons");
}

std::size_t rowsIn(std::size_t numbers, const List& senses) {
    return numbers / (senses.size() + 2);
}

} // namespace

NetworkEditor::NetworkEditor(MindDraft& mind)
    : KindEditor(mind), lessons_(new PartList(mind, "lessons", tr("Demonstrations"))),
      diagram_(new NetworkDiagram(mind)), loss_(new LossPlot), train_(new QPushButton),
      status_(new QLabel) {
    train_->setObjectName("train");
    train_->setAccessibleName(tr("Train"));
    status_->setObjectName("trainingStatus");
    status_->setWordWrap(true);
    status_->setTextFormat(Qt::PlainText);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(diagram_, 0, 0, 3, 1);
    layout->addWidget(lessons_, 0, 1);
    layout->addWidget(status_, 1, 1);
    layout->addWidget(train_, 2, 1);
    layout->addWidget(loss_, 0, 2, 3, 1);
    layout->setColumnStretch(0, 4);
    layout->setColumnStretch(1, 2);
    layout->setColumnStretch(2, 4);
    layout->setRowStretch(0, 1);
    connect(train_, &QPushButton::clicked, this, [this] {
        if (worker_.joinable()) {
            worker_.request_stop();
        } else {
            train();
        }
    });
    connect(&mind.bench().playController, &PlayController::playStateChanged, this,
            [this] { ++plays_; });
    connect(&mind.bench().document, &Document::replaced, this, [this] {
        worker_ = {};
        QCoreApplication::removePostedEvents(this, QEvent::MetaCall);
        recordings_.clear();
        loss_->clear();
    });
}

void NetworkEditor::collectDemonstrations() {
    const PlayController& playController = draft().bench().playController;
    if (!playController.isRunning()) {
        return;
    }
    for (const Demonstration& shown : playController.inspection().demonstrations) {
        if (shown.mind == draft().id()) {
            const Recording fresh{*draft().handle(), draft().listAt(MindDraft::pathTo("senses"))};
            recordings_.try_emplace({plays_, shown.mind, shown.agent, shown.began}, fresh)
                .first->second.examples = shown.examples;
        }
    }
}

bool NetworkEditor::hasUnsavedExamples(const Recording& shown) const {
    return shown.mind == draft().handle() && shown.kept < shown.examples.size() &&
           shown.senses == draft().listAt(MindDraft::pathTo("senses"));
}

void NetworkEditor::refresh() {
    collectDemonstrations();
    const List& senses = draft().listAt(MindDraft::pathTo("senses"));
    std::vector<PartList::Line> lines;
    for (const std::string& name : draft().namesIn(lessons())) {
        const std::size_t numbers = draft().listAt(lessons() / lines.size() / "examples").size();
        lines.push_back({QString::fromStdString(
            sayCount("{1} ({0} example)", "{1} ({0} examples)", rowsIn(numbers, senses), name))});
    }
    lessons_->setLines(lessons(), lines);
    std::size_t fresh = 0;
    for (const auto& [when, shown] : recordings_) {
        fresh += hasUnsavedExamples(shown) ? rowsIn(shown.examples.size() - shown.kept, senses) : 0;
    }
    status_->setText(fresh > 0
                         ? QString::fromStdString(sayCount(
                               "{} new example. Train saves it as a demonstration.",
                               "{} new examples. Train saves them as a demonstration.", fresh))
                     : trainingError_.isEmpty() ? tr("Possess it in play to record more.")
                                                : trainingError_);
    train_->setText(worker_.joinable() ? tr("Stop Training") : tr("Train"));
    diagram_->update();
}

void NetworkEditor::saveLessons() {
    for (auto& [when, shown] : recordings_) {
        if (!hasUnsavedExamples(shown)) {
            continue;
        }
        shown.kept = shown.examples.size();
        shown.lesson = shown.lesson.empty() ? draft().freshName(lessons(), "lesson") : shown.lesson;
        List examples;
        for (const float number : shown.examples) {
            examples.emplace_back(std::round(number * 1000.0) / 1000 + 0.0);
        }
        const Record lesson{
            {{"name", shown.lesson}, {"senses", shown.senses}, {"examples", examples}}};
        const std::vector<std::string> names = draft().namesIn(lessons());
        const auto index =
            static_cast<std::size_t>(std::ranges::find(names, shown.lesson) - names.begin());
        draft().edit(tr("Save a demonstration"),
                     [&](Record& mind) { setAt(mind, lessons() / index, lesson); });
    }
}

void NetworkEditor::train() {
    saveLessons();
    Record design = std::get<Record>(*draft().at({keyOf<&Mind::runs>()}));
    design.erase(kindKey);
    loss_->clear();
    trainingError_.clear();
    worker_ =
        std::jthread([this, design, mind = *draft().handle(),
                      learn = draft().bench().document.plugins().findMind(draft().kind())->train](
                         const std::stop_token& stop) {
            const Result<Record> learnt = learn(design, [&](const Epoch& epoch) {
                QMetaObject::invokeMethod(this, [this, epoch] { loss_->add(epoch); });
                return !stop.stop_requested();
            });
            QMetaObject::invokeMethod(this, [this, mind, learnt] { finishTraining(mind, learnt); });
        });
    refresh();
}

void NetworkEditor::finishTraining(Handle mind, const Result<Record>& learnt) {
    worker_ = {};
    Document& document = draft().bench().document;
    if (!learnt) {
        trainingError_ = tr("Not trained: %1.")
                             .arg(QString::fromStdString(learnt.diagnostics().front().message));
    } else if (const Record* present = document.world().find(mind)) {
        Record record = *present;
        for (const Field& field : learnt->fields) {
            setAt(record, MindDraft::pathTo(field.key), field.value);
        }
        document.commit(
            {say("Train {}", present->text(idKey)), {makeEdit(mind, std::move(record))}});
    }
    Q_EMIT draft().changed();
}

} // namespace populace
