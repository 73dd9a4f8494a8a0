#pragma once

#include "play/theatre.h"
#include "tools/playhouse.h"

namespace populace {

/// Keeps a theatre up with the document, and does so only when it is asked for it.
class SceneSync : public QObject {
public:
    SceneSync(const Document& document, const PlayController& playController);

    SceneRenderer& sceneRenderer();

private:
    const Document& document_;
    const PlayController& playController_;
    SceneRenderer sceneRenderer_;
    Changes pending_{true, true};
    bool hasHidden_ = false;
};

} // namespace populace
