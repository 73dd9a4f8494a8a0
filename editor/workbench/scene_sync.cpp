#include "workbench/scene_sync.h"

#include "sim/state.h"

namespace populace {

SceneSync::SceneSync(const Document& document, const PlayController& playController)
    : document_(document), playController_(playController) {
    connect(&document, &Document::changed, this, [this](Changes changes) {
        pending_.scenery = pending_.scenery || changes.scenery;
        pending_.assets = pending_.assets || changes.assets;
    });

    connect(&document, &Document::layoutUpdated, this,
            [this] { pending_.scenery = pending_.scenery || lacksColliders_; });
    connect(&playController, &PlayController::playStateChanged, this,
            [this] { pending_.scenery = pending_.scenery || hasHidden_; });
}

SceneRenderer& SceneSync::sceneRenderer() {
    const Project& project = document_.project();
    if (std::exchange(pending_.assets, false)) {
        sceneRenderer_.setAssets(project);
    }
    if (std::exchange(pending_.scenery, false)) {
        hasHidden_ = false;
        for (const Kind kind : {Kind::Wall, Kind::Prop, Kind::Lamp, Kind::Area, Kind::Link}) {
            for (const auto& [handle, record] : project.world.all(kind)) {
                hasHidden_ = hasHidden_ || isHidden(project.world, {handle});
            }
        }
        lacksColliders_ = document_.layoutUpdater().lacksColliders();
        sceneRenderer_.setScenery(project, document_.layout().state(),
                                  playController_.session() != nullptr ? HiddenScenery::Drawn
                                                                       : HiddenScenery::LeftOut);
    }
    return sceneRenderer_;
}

} // namespace populace
