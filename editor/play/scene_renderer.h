#pragma once

#include "figures/animator.h"
#include "play/area_link_drawer.h"
#include "play/block_drawer.h"
#include "play/lamp_drawer.h"
#include "play/movable_prop_drawer.h"
#include "play/physics_prop_drawer.h"
#include "play/static_scenery.h"
#include "scene/renderer.h"

namespace populace {

class Scenery;

/// Builds and renders scenes. All views of a world share its one renderer and figure cache.
class SceneRenderer {
public:
    /// Each of these needs calling only when its input has changed.
    void setAssets(const Project& project) { figureCache_.setProject(project); }
    void setScenery(const Project& project, const State& state,
                    HiddenScenery hidden = HiddenScenery::Drawn);
    RetargetCache& retargetCache() { return figureCache_.retargetCache(); }
    /// The world's. Previews take it too.
    Look look() const { return look_; }

    /// A scene of one model, seen from above and to one side.
    static RenderScene buildModelPreview(const std::shared_ptr<const Asset>& model, Vec2 picture,
                                         Look look);

    /// A scene of the world and these figures, ready to draw.
    RenderScene buildScene(const DisplayState& display, Animator& animator, const Camera& camera,
                           const Quality& quality, RenderOutput output = RenderOutput::Picture);
    /// A scene of these figures alone, against a clear sky.
    RenderScene buildFigurePreview(const DisplayState& display, const Camera& camera);
    QImage draw(const RenderScene& picture, QSize pixels);
    /// As `Renderer::paint`, but it says so in that place if there is no picture.
    bool paint(const RenderScene& picture, QPainter& painter, const QRect& place);

private:
    FigureCache figureCache_;
    StaticScenery staticScenery_;
    MovablePropDrawer movables_;
    PhysicsPropDrawer physicalProps_;
    BlockDrawer blocks_;
    AreaLinkDrawer areasAndLinks_;
    LampDrawer lamps_;
    Look look_ = Look::Cartoon;
    Sky sky_; ///< At noon.
    DayClock clock_;
    Colour groundColour_;
    std::shared_ptr<const Scenery> scenery_;
    std::optional<Renderer> renderer_;
};

} // namespace populace
