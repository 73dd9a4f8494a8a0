#include "overlays/overlay_builder.h"

#include "document/floor_list.h"
#include "overlays/walkable.h"
#include "sim/setup/spawn.h"
#include "sim/state.h"

namespace populace {
namespace {

/// The more who react, the deeper the colour.
GroundOverlay reactionOverlayOf(const ReactionMap& map, const Scenery& scenery) {
    GroundOverlay groundOverlay{.isGrid = true};
    for (std::size_t i = 0; i < map.cells.size(); ++i) {
        const auto [free, come, flee, performs, height] = map.cells[i];
        const Colour hue = flee == 0   ? approachColour
                           : come == 0 ? fleeColour
                                       : mixedReactionColour;
        const float depth =
            std::min(0.11F * std::log2(static_cast<float>(std::max(come + flee, 1))), 0.45F);
        if (performs || come + flee > 0) {
            groundOverlay.addCell(map.placeOf(i), map.side, 0.07F,
                                  performs ? performColour : mix(hue, rgb(0x401038), depth),
                                  scenery);
        }
    }
    groundOverlay.finish();
    return groundOverlay;
}

} // namespace

OverlayBuilder::OverlayBuilder(const Document& document, const Toolbox& toolbox)
    : document_(document), toolbox_(toolbox) {
    reactionWorker_.setMaxThreadCount(1);
    walkableWorker_.setMaxThreadCount(1);
    const auto update = [this] {
        updateWalkable();
        updateReactionMap();
    };
    connect(&document, &Document::changed, this, [this](Changes changes) {
        mapped_.reset();
        if (changes.scenery) {
            walkableIsStale_ = true;
            ++walkableRequests_;
        }
    });
    connect(&document, &Document::replaced, this, [this] { walkable_ = reactionOverlay_ = {}; });
    connect(&document, &Document::layoutUpdated, this, update);
    connect(&document, &Document::selectionChanged, this, &OverlayBuilder::updateReactionMap);
    connect(&toolbox, &Toolbox::changed, this, update);
}

OverlayBuilder::~OverlayBuilder() {
    ++walkableRequests_;
}

void OverlayBuilder::updateWalkable() {
    // By the end of the review, the tiles that this needs are in the shared cache.
    if (!toolbox_.shows(Overlay::Walkable) || !document_.layoutUpdater().upToDate() ||
        !std::exchange(walkableIsStale_, false)) {
        return;
    }
    const State& state = document_.layout().state();
    walkableWorker_.clear();
    walkableWorker_.start([this, scenery = state.scenery, entry = entryPosition(state.settings),
                           request = ++walkableRequests_] {
        const NavMesh& mesh = visitorNavMesh(navigation_, scenery,
                                             [&](double) { return request == walkableRequests_; });
        QMetaObject::invokeMethod(
            this, [this, request, overlay = walkableOverlay(mesh, *scenery, entry)]() mutable {
                if (request == walkableRequests_) {
                    walkable_ = std::move(overlay);
                    Q_EMIT updated();
                }
            });
    });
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
    const std::pair wanted(agents, toolbox_.cutaway().floor);
    if (std::exchange(mapped_, wanted) == wanted) {
        return;
    }
    reactionWorker_.clear();
    reactionWorker_.start([this, wanted, project = document_.project()] {
        QMetaObject::invokeMethod(this, [this, map = reactionMapOf(project, document_.plugins(),
                                                                   wanted.first, wanted.second)] {
            reactionOverlay_ = reactionOverlayOf(map, *document_.layout().state().scenery);
            Q_EMIT updated();
        });
    });
}

std::vector<const GroundOverlay*> OverlayBuilder::groundOverlays() const {
    std::vector<const GroundOverlay*> shown;
    if (toolbox_.shows(Overlay::Walkable)) {
        shown.push_back(&walkable_);
    }
    if (toolbox_.shows(Overlay::Reactions)) {
        shown.push_back(&reactionOverlay_);
    }
    return shown;
}

} // namespace populace
