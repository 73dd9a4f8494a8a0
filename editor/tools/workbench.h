#pragma once

#include "tools/overlay_builder.h"
#include "tools/scene_sync.h"
#include "tools/scripted_visitors.h"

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
