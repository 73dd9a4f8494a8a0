#include "panels/fish/learning_box.h"

#include "document/qt_text.h"
#include "panels/fish/learning_plot.h"
#include "sdk/plugins.h"
#include "world/motor_owner.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>

namespace populace {
namespace {

/// Null if the motor system cannot learn.
auto learnerOf(const Document& document, const std::optional<MotorOwner>& owner) {
    const AnimatPlugin* plugin =
        owner ? document.plugins().findAnimatPart("motors", owner->kind) : nullptr;
    return plugin != nullptr ? plugin->learn : nullptr;
}

} // namespace

LearningBox::LearningBox(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), plot_(new LearningPlot), status_(new QLabel),
      learn_(new QPushButton) {
    learn_->setObjectName("fish.learn");
    learn_->setAccessibleName(tr("Learn"));
    status_->setObjectName("learningStatus");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    auto* foot = new QHBoxLayout;
    foot->addWidget(status_, 1);
    foot->addWidget(learn_, 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_, 1);
    layout->addLayout(foot);

    connect(learn_, &QPushButton::clicked, this, [this] {
        if (worker_.joinable()) {
            worker_.request_stop();
        } else {
            start();
        }
    });
    connect(&document, &Document::replaced, this, [this] {
        worker_ = {};
        QCoreApplication::removePostedEvents(this, QEvent::MetaCall);
        learner_.reset();
        refresh();
    });
}

void LearningBox::refresh() {
    const auto owner = motorOwnerOf(document_.world(), document_.selection().handle);
    const bool isLearning = worker_.joinable();
    if (!isLearning && (!owner || learner_ != owner->handle)) {
        plot_->clear();
        outcome_.clear();
    }
    const bool canLearn = learnerOf(document_, owner) != nullptr;
    learn_->setText(isLearning ? tr("Stop Learning") : tr("Learn"));
    learn_->setEnabled(isLearning || canLearn);
    status_->setText(!outcome_.isEmpty() ? outcome_
                     : canLearn
                         ? tr("Finds the stroke and the turn that suit the body of %1.")
                               .arg(toQString(document_.world().find(owner->handle)->text(idKey)))
                         : tr("Select a fish or a species that has a motor system."));
}

void LearningBox::start() {
    const auto owner = motorOwnerOf(document_.world(), document_.selection().handle);
    const auto learn = learnerOf(document_, owner);
    if (!owner || learn == nullptr) {
        return;
    }
    plot_->clear();
    learner_ = owner->handle;
    outcome_ = tr("Learning…");
    worker_ = std::jthread([this, learn, learner = *owner](const std::stop_token& stop) {
        const Result<Record> learned = learn(learner.settings, [&](const LearningTrial& trial) {
            QMetaObject::invokeMethod(this, [this, trial] { plot_->add(trial); });
            return !stop.stop_requested();
        });
        QMetaObject::invokeMethod(
            this, [this, handle = learner.handle, learned] { finish(handle, learned); });
    });
    refresh();
}

void LearningBox::finish(Handle owner, const Result<Record>& learned) {
    worker_ = {};
    const std::vector<LearningTrial>& trials = plot_->trials();
    const auto turning =
        std::ranges::find(trials, LearningTrial::Skill::Turning, &LearningTrial::skill);
    outcome_.clear();
    if (!learned) {
        outcome_ =
            tr("Nothing was learned: %1.").arg(toQString(learned.diagnostics().front().message));
    } else if (const auto present = motorOwnerOf(document_.world(), owner);
               present && present->handle == owner) {
        if (turning != trials.begin()) {
            outcome_ = tr("From %L1 to %L2 body lengths a second.")
                           .arg(trials.front().result, 0, 'f', 2)
                           .arg(std::prev(turning)->kept, 0, 'f', 2);
        }
        document_.commit(storeControllers(document_.world(), owner, *learned));
    }
    refresh();
}

} // namespace populace
