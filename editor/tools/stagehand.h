#pragma once

#include "play/theatre.h"
#include "tools/playhouse.h"

namespace populace {

/// Keeps a theatre up with the document, and does so only when it is asked for it.
class Stagehand : public QObject {
public:
    Stagehand(const Document& document, const Playhouse& playhouse);

    Theatre& theatre();

private:
    const Document& document_;
    const Playhouse& playhouse_;
    Theatre theatre_;
    Changes unseen_{true, true};
    bool hasHidden_ = false;
};

} // namespace populace
