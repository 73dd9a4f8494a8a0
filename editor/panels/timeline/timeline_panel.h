#pragma once

#include "panels/timeline/timeline.h"

class QToolBar;

namespace populace {

/// The timeline, under a bar for the commands that go with it and the present time.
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
