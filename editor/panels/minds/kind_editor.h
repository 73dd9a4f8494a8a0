#pragma once

#include "panels/minds/mind_draft.h"

#include <QWidget>

namespace populace {

/// Base class of the editor for one kind of mind, which is shown beside the list of steps and the
/// form.
class KindEditor : public QWidget {
public:
    explicit KindEditor(MindDraft& draft) : draft_(draft) {}

    /// Called after any change to the draft or its thought, while the mind is of this kind.
    virtual void refresh() = 0;

protected:
    MindDraft& draft() const { return draft_; }

private:
    MindDraft& draft_;
};

} // namespace populace
