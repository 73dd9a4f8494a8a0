#include "panels/timeline/timeline_panel.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolBar>

namespace populace {

TimelinePanel::TimelinePanel(const Document& document, const PlayController& playController,
                             QWidget* parent)
    : QWidget(parent), bar_(new QToolBar), timeline_(new Timeline(document, playController)) {
    setObjectName("timeline");
    bar_->setIconSize({16, 16});
    bar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* clock = new QLabel;
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar_, 0, 0);
    layout->addWidget(clock, 0, 1);
    layout->addWidget(timeline_, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    for (const auto signal : {&PlayController::playStateChanged, &PlayController::playbackChanged,
                              &PlayController::inspectionReceived}) {
        connect(&playController, signal, clock, [clock, &playController] {
            const Tick tick = playController.isRunning() ? playController.session()->tick() : -1;
            clock->setText(tick < 0
                               ? QString()
                               : tr("%L1 s, tick %2 ").arg(secondsAt(tick), 0, 'f', 2).arg(tick));
        });
    }
}

} // namespace populace
