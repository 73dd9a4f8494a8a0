#include "overlays/overlay_builder.h"

#include "overlays/walkable.h"
#include "sim/state.h"

namespace populace {
namespace {

/// The more who react, the deeper the colour.
GroundOverlay reactionOverlayOf(const ReactionMap& map, const Scenery& scenery) {
    GroundOverlay groundOverlay;
    for (std::size_t i = 0; i < map.cells.size(); ++i) {
        const auto [free, come, flee, performs, height] = map.cells[i];
        const Colour hue = flee == 0   ? approachColour
                           : come == 0 ? fleeColour
                                       : mixedReactionColour;
        const float depth =
            std::min(0.11F * std::log2(static_cast<float>(std::max(come + flee, 1))), 0.45F);
        if (performs || come + flee > 0) {
            groundOverlay.addPatch(Area::around(map.middleOf(i), map.side / 2),
                                   performs ? performColour : mix(hue, rgb(0x401038), depth),
                                   scenery, 0.06F);
        }
    }
    groundOverlay.finish();
    return groundOverlay;
}

} // namespace

OverlayBuilder::OverlayBuilder(const Document& document, const Toolbox& toolbox)
    : document_(document), toolbox_(toolbox) {
    worker_.setMaxThreadCount(1);
    connect(&document, &Document::changed, this, [this] { mappedAgents_.reset(); });
    connect(&document, &Document::layoutUpdated, this, [this] {
        walkable_.reset();
        updateReactionMap();
    });
    connect(&document, &Document::selectionChanged, this, &OverlayBuilder::updateReactionMap);
    connect(&toolbox, &Toolbox::changed, this, &OverlayBuilder::updateReactionMap);
}

void OverlayBuilder::updateReactionMap() {
    if (!toolbox_.shows(Overlay::Reactions)) {
        return;
    }
    std::vector<std::string> agents;
    for (const Selection& one : document_.selections()) {
        if (one.isInhabitant()) {
            agents.push_back(idOf(document_.world(), one));
        }
    }
    if (std::exchange(mappedAgents_, agents) == agents) {
        return;
    }
    worker_.clear();
    worker_.start([this, agents, project = document_.project()] {
        QMetaObject::invokeMethod(
            this, [this, map = reactionMapOf(project, document_.plugins(), agents)] {
                reactions_ = map;
                reactionOverlay_ = reactionOverlayOf(map, *document_.layout().state().scenery);
                Q_EMIT updated();
            });
    });
}

std::vector<const GroundOverlay*> OverlayBuilder::groundOverlays(Vec2 near) {
    constexpr float rebuildDistance = 25;
    std::vector<const GroundOverlay*> shown;
    if (toolbox_.shows(Overlay::Walkable)) {
        const State& state = document_.layout().state();
        if (!walkable_ || (!overlayCoversWholeGround(state) &&
                           glm::distance(near, walkableNear_) > rebuildDistance)) {
            walkable_ = walkableOverlay(state, near);
            walkableNear_ = near;
        }
        shown.push_back(&*walkable_);
    }
    if (toolbox_.shows(Overlay::Reactions)) {
        shown.push_back(&reactionOverlay_);
    }
    return shown;
}

} // namespace populace
