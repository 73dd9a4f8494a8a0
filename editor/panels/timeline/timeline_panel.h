#pragma once

#include "panels/timeline/timeline.h"

class QToolBar;

namespace populace {

/// The timeline, under a toolbar with its commands and the current time.
class TimelinePanel : public QWidget {
    Q_OBJECT
public:
    TimelinePanel(const Document& document, const PlayController& playController,
                  QWidget* parent = nullptr);

    QToolBar& bar() const { return *bar_; }
    Timeline& timeline() const { return *timeline_; }

private:
    QToolBar* bar_;
    Timeline* timeline_;
};

} // namespace populace
