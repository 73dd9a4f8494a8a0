#include "tools/carpet_layer.h"

#include "tools/walkable.h"

namespace populace {
namespace {

/// The more who react, the deeper the colour.
Carpet carpetOf(const ReactionMap& map, const Terrain& terrain) {
    Carpet carpet;
    for (std::size_t i = 0; i < map.cells.size(); ++i) {
        const auto [free, come, flee, performs] = map.cells[i];
        const Colour hue = flee == 0 ? someCome : come == 0 ? someFlee : someComeSomeFlee;
        const float depth =
            std::min(0.11F * std::log2(static_cast<float>(std::max(come + flee, 1))), 0.45F);
        if (performs || come + flee > 0) {
            carpet.addPatch(Area::around(map.middleOf(i), map.side / 2),
                            performs ? onePerforms : mix(hue, rgb(0x401038), depth), terrain,
                            0.06F);
        }
    }
    carpet.finish();
    return carpet;
}

} // namespace

CarpetLayer::CarpetLayer(const Document& document, const Toolbox& toolbox)
    : document_(document), toolbox_(toolbox) {
    worker_.setMaxThreadCount(1);
    connect(&document, &Document::changed, this, [this] { mapped_.reset(); });
    connect(&document, &Document::laidOut, this, [this] {
        walkable_.reset();
        mapReactions();
    });
    connect(&document, &Document::selectionChanged, this, &CarpetLayer::mapReactions);
    connect(&toolbox, &Toolbox::changed, this, &CarpetLayer::mapReactions);
}

void CarpetLayer::mapReactions() {
    if (!toolbox_.shows(Overlay::Reactions)) {
        return;
    }
    std::vector<std::string> agents;
    for (const Selection& one : document_.selections()) {
        if (one.isInhabitant()) {
            agents.push_back(idOf(document_.world(), one));
        }
    }
    if (std::exchange(mapped_, agents) == agents) {
        return;
    }
    worker_.clear();
    worker_.start([this, agents, project = document_.project()] {
        QMetaObject::invokeMethod(
            this, [this, map = reactionMapOf(project, document_.plugins(), agents)] {
                reactions_ = map;
                reactionCarpet_ = carpetOf(map, document_.layout().state.scenery->terrain());
                Q_EMIT laid();
            });
    });
}

std::vector<const Carpet*> CarpetLayer::carpets(Vec2 near) {
    constexpr float worthLayingAgain = 25;
    std::vector<const Carpet*> shown;
    if (toolbox_.shows(Overlay::Walkable)) {
        const State& state = document_.layout().state;
        if (!walkable_ ||
            (!isCarpetedWhole(state) && glm::distance(near, walkableNear_) > worthLayingAgain)) {
            walkable_ = walkableGround(state, near);
            walkableNear_ = near;
        }
        shown.push_back(&*walkable_);
    }
    if (toolbox_.shows(Overlay::Reactions)) {
        shown.push_back(&reactionCarpet_);
    }
    return shown;
}

} // namespace populace
