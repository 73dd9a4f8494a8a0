#pragma once

#include "figures/animator.h"
#include "play/block_pile.h"
#include "play/movables.h"
#include "play/physical_props.h"
#include "scene/renderer.h"
#include "sim/state.h"

namespace populace {

/// One renderer and one wardrobe, which all views of a world share.
class SceneRenderer {
public:
    /// Either may be skipped while what it draws from has not changed.
    void setAssets(const Project& project) { figureCache_.setProject(project); }
    void setScenery(const Project& project, const State& state);
    RetargetCache& repertoire() { return figureCache_.repertoire(); }

    /// Of a model, from above and to one side.
    static RenderScene buildModelPreview(const Asset& model, Vec2 picture);

    /// A picture of the world and these figures, ready to draw.
    RenderScene buildScene(const DisplayState& display, Animator& animator, const Camera& camera,
                           const Quality& quality);
    /// Of these figures alone, against a clear sky.
    RenderScene buildFigurePreview(const DisplayState& display, const Camera& camera);
    QImage draw(const RenderScene& picture, QSize pixels);

private:
    FigureCache figureCache_;
    std::vector<InstanceBatch> staticScenery_;
    MovablePropDrawer movables_;
    PhysicsPropDrawer physicalProps_;
    BlockDrawer blocks_;
    Atmosphere atmosphere_;
    std::optional<Renderer> renderer_;
};

} // namespace populace
