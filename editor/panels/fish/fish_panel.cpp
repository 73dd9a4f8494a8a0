#include "panels/fish/fish_panel.h"

#include "document/qt_text.h"
#include "panels/fish/drive_plot.h"
#include "panels/fish/learning_box.h"
#include "panels/fish/muscle_view.h"
#include "panels/fish/retina_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace populace {
namespace {

/// Its text changes many times a second, so its size must not follow that.
QLabel* makeFishCaption(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    label->setFixedHeight(3 * label->fontMetrics().lineSpacing());
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QWidget* makeFishColumn(QWidget* view, QWidget* below) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->addWidget(view, 1);
    if (below != nullptr) {
        layout->addWidget(below);
    }
    return column;
}

} // namespace

FishPanel::FishPanel(Workbench& bench, QWidget* parent)
    : QWidget(parent), bench_(bench),
      hint_(new QLabel(tr("Press Play and select a fish, to see its retinas, its muscles and its "
                          "drives. Scrub the timeline to see any moment."))),
      retinas_(new RetinaView), sight_(makeFishCaption("fish.sight")), muscles_(new MuscleView),
      feed_(new QPushButton(tr("Drop Food"))), drives_(new DrivePlot),
      reason_(makeFishCaption("fish.intention")), learning_(new LearningBox(bench.document)),
      columns_{makeFishColumn(retinas_, sight_), makeFishColumn(muscles_, nullptr),
               makeFishColumn(drives_, reason_)} {
    setObjectName("fish");
    setMinimumHeight(retinas_->minimumHeight() + sight_->minimumHeight() + 16);
    hint_->setWordWrap(true);
    hint_->setAlignment(Qt::AlignCenter);
    feed_->setObjectName("fish.feed");
    feed_->setToolTip(tr("Your avatar drops food into the water near it, if visitors may feed."));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(10);
    layout->addWidget(hint_, 10);
    layout->addWidget(columns_[0], 4);
    layout->addWidget(columns_[1], 2);
    layout->addWidget(columns_[2], 4);
    layout->addWidget(makeFishColumn(learning_, feed_), 3);

    PlayController& playController = bench.playController;
    connect(&playController, &PlayController::inspectionReceived, this, &FishPanel::showReport);
    connect(&playController, &PlayController::playStateChanged, this, &FishPanel::showReport);
    for (const auto signal : {&Document::selectionChanged, &Document::layoutUpdated}) {
        connect(&bench.document, signal, this, [this] { setShown(shown_); });
    }
    connect(feed_, &QPushButton::clicked, this, [&playController] {
        if (playController.isRunning()) {
            playController.session()->send(Feed{});
        }
    });
}

void FishPanel::setShown(bool shown) {
    shown_ = shown;
    bench_.playController.watchAnimat(shown);
    if (shown) {
        learning_->refresh();
        showReport();
    }
}

void FishPanel::showReport() {
    if (!shown_) {
        return;
    }
    static const AnimatReport none;
    const PlayController& playController = bench_.playController;
    const bool plays = playController.isRunning();
    const std::optional<AnimatReport> latest =
        plays ? playController.inspection().animat : std::nullopt;
    const AnimatReport& report = latest ? *latest : none;
    hint_->setVisible(!latest);
    columns_[0]->setVisible(!report.retinas.empty());
    columns_[1]->setVisible(!report.masses.empty());
    columns_[2]->setVisible(!report.drives.empty());
    retinas_->setImages(report.retinas);
    sight_->setText(toQString(report.sight));
    muscles_->setBody(report);
    drives_->setHistory(report);
    reason_->setText(toQString(report.reason));
    feed_->setVisible(plays && playController.session()->hasAvatar());
}

} // namespace populace
