#pragma once

#include "overlays/overlay_builder.h"
#include "workbench/scene_sync.h"
#include "workbench/scripted_visitors.h"

namespace populace {

/// What the panels of one window share.
struct Workbench {
    explicit Workbench(const Plugins& plugins) : document(plugins) {}

    Document document;
    PlayController playController{document};
    SceneSync sceneSync{document, playController};
    ScriptedVisitors scriptedVisitors{document};
    Toolbox toolbox;
    OverlayBuilder overlayBuilder{document, toolbox};
};

} // namespace populace
