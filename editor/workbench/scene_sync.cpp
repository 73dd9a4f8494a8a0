#include "workbench/scene_sync.h"

#include "sim/state.h"

namespace populace {

SceneSync::SceneSync(const Document& document, const PlayController& playController)
    : document_(document), playController_(playController) {
    connect(&document, &Document::changed, this, [this](Changes changes) {
        pending_.scenery = pending_.scenery || changes.scenery;
        pending_.assets = pending_.assets || changes.assets;
    });

    connect(&playController, &PlayController::playStateChanged, this,
            [this] { pending_.scenery = pending_.scenery || hasHidden_; });
}

SceneRenderer& SceneSync::sceneRenderer() {
    const Project& project = document_.project();
    if (std::exchange(pending_.assets, false)) {
        sceneRenderer_.setAssets(project);
    }
    if (std::exchange(pending_.scenery, false)) {
        Project shown{.assets = project.assets};
        hasHidden_ = false;
        for (const Kind kind : {Kind::Wall, Kind::Prop, Kind::Area, Kind::Link}) {
            for (const auto& [handle, record] : project.world.all(kind)) {
                const bool hidden = isHidden(project.world, {handle});
                hasHidden_ = hasHidden_ || hidden;
                if (!hidden || playController_.session() != nullptr) {
                    shown.world.exchange(handle, record);
                }
            }
        }
        sceneRenderer_.setScenery(shown, document_.layout().state());
    }
    return sceneRenderer_;
}

} // namespace populace
