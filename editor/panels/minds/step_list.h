#pragma once

#include "panels/minds/part_list.h"
#include "vocabulary/mind_action.h"

namespace populace {

/// The steps of a script, or of the chosen state or action, as sentences.
class StepList : public PartList {
    Q_OBJECT
public:
    explicit StepList(MindDraft& draft);

    void refresh();

private:
    void add(Verb verb);
    /// Makes the next click in the scene set the chosen step's point.
    void pickPoint();

    MindDraft& mind_;
    QToolButton* pick_;
};

} // namespace populace
