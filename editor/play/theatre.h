#pragma once

#include "figures/animator.h"
#include "play/block_pile.h"
#include "play/movables.h"
#include "play/physical_props.h"
#include "scene/renderer.h"
#include "sim/state.h"

namespace populace {

/// One renderer and one wardrobe, which all views of a world share.
class Theatre {
public:
    /// Either may be skipped while what it draws from has not changed.
    void takeAssets(const Project& project) { wardrobe_.take(project); }
    void takeScenery(const Project& project, const State& state);
    Repertoire& repertoire() { return wardrobe_.repertoire(); }

    /// Of a model, from above and to one side.
    static Picture exhibit(const Asset& model, Vec2 picture);

    /// A picture of the world and these figures, ready to draw.
    Picture stage(const Showing& showing, Animator& animator, const Camera& camera,
                  const Quality& quality);
    /// Of these figures alone, against a clear sky.
    Picture pose(const Showing& showing, const Camera& camera);
    QImage draw(const Picture& picture, QSize pixels);

private:
    Wardrobe wardrobe_;
    std::vector<Troop> backdrop_;
    Movables movables_;
    PhysicalProps physicalProps_;
    BlockPile blocks_;
    Atmosphere atmosphere_;
    std::optional<Renderer> renderer_;
};

} // namespace populace
