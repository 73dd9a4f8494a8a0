#pragma once

#include "overlays/overlay_builder.h"
#include "workbench/crowd_overlays.h"
#include "workbench/scene_sync.h"
#include "workbench/scripted_visitors.h"

namespace populace {

/// What the panels of one window share.
struct Workbench {
    explicit Workbench(const Plugins& plugins) : document(plugins) {}

    /// All that are switched on, lowest first.
    std::vector<const GroundOverlay*> groundOverlays() const {
        std::vector<const GroundOverlay*> shown = overlayBuilder.groundOverlays();
        std::ranges::copy(crowdOverlays.groundOverlays(), std::back_inserter(shown));
        return shown;
    }

    Document document;
    PlayController playController{document};
    SceneSync sceneSync{document, playController};
    ScriptedVisitors scriptedVisitors{document};
    Toolbox toolbox;
    OverlayBuilder overlayBuilder{document, toolbox};
    CrowdOverlays crowdOverlays{document, playController, toolbox};
};

} // namespace populace
