#pragma once

#include "play/scene_renderer.h"
#include "workbench/play_controller.h"

namespace populace {

/// Keeps a `SceneRenderer` in step with the document. Changes are applied lazily, when the renderer
/// is asked for.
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
    bool lacksColliders_ = false; ///< The layout did, when the scenery was last set.
};

} // namespace populace
