#include "panels/viewport/annotations.h"

#include "panels/viewport/area_link_guides.h"
#include "panels/viewport/counting_line_guides.h"
#include "panels/viewport/overlays.h"
#include "sim/state.h"

namespace populace {
namespace {

/// At most this many selected entities are highlighted.
constexpr std::size_t maxHighlighted = 3000;

void paintSelection(const WorldPainter& worldPainter, const Workbench& bench,
                    const DisplayState& display) {
    const std::span all(bench.document.selections());
    std::vector<Inhabitant> chosen;
    for (const Selection& selection : all.last(std::min(all.size(), maxHighlighted))) {
        paintSelectedEntity(worldPainter, bench.document, selection);
        chosen.push_back(bench.playController.find(selection));
    }
    paintSelectedInhabitants(worldPainter, display, chosen);
}

} // namespace

void paintAnnotations(const WorldPainter& worldPainter, Workbench& bench,
                      const DisplayState& display, const Vec3& middle) {
    paintOverlays(worldPainter, bench, display, middle);
    if (!bench.playController.isRunning()) {
        paintAreaAndLinkGuides(worldPainter, bench.document);
        paintPins(worldPainter, bench.document);
        paintScriptedVisitors(worldPainter, bench.scriptedVisitors.visit());
    }
    paintCountingLines(worldPainter, bench.document, bench.playController);
    paintSelection(worldPainter, bench, display);
    if (const Inhabitant one = display.selected; one != nobody) {
        const Profile& profile = display.roster[one];
        if (const Mocap* mocap =
                bench.sceneSync.sceneRenderer().retargetCache().mocap(profile.clip)) {
            paintFootprint(worldPainter, *bench.document.layout().state().scenery,
                           display.figures[one], profile, mocap->footprint);
        }
    }
}

} // namespace populace
