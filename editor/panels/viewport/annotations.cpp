#include "panels/viewport/annotations.h"

#include "panels/viewport/area_link_guides.h"
#include "panels/viewport/camera_guides.h"
#include "panels/viewport/counting_line_guides.h"
#include "panels/viewport/overlays.h"
#include "panels/viewport/street_guides.h"
#include "sim/state.h"

namespace populace {
namespace {

/// At most this many selected entities are highlighted.
constexpr std::size_t maxHighlighted = 3000;

/// It stays at the performer's spot while that dances about.
void paintFootprintOf(const WorldPainter& worldPainter, Workbench& bench,
                      const DisplayState& display, Inhabitant one) {
    const Profile& profile = display.roster[one];
    const auto [performance, member] =
        performanceOf(display.roster, one, bench.sceneSync.sceneRenderer().retargetCache().clips());
    if (performance == nullptr) {
        return;
    }
    const Mocap& mocap = performance->members[member];
    Figure spot = display.figures[one];
    spot.heading -= mocap.path.facing;
    const bool begun = spot.action == Action::Perform;
    const double seconds =
        profile.clipTime(begun ? display.seconds - secondsAt(spot.actionBegan) : 0);
    const Vec2 travelled = mocap.path.at(seconds) - performance->members.front().path.at(0);
    spot.position -=
        atHeight(fromBody(travelled, direction(spot.heading)) * profile.strideScale, 0);
    paintFootprint(worldPainter, *bench.document.layout().state().scenery, spot, profile,
                   mocap.footprint);
}

} // namespace

void paintAnnotations(const WorldPainter& worldPainter, Workbench& bench,
                      const DisplayState& display, const Vec3& middle) {
    paintOverlays(worldPainter, bench, display, middle);
    if (!bench.playController.isRunning()) {
        paintAreaAndLinkGuides(worldPainter, bench.document);
        paintStreetGuides(worldPainter, bench.document);
        paintPins(worldPainter, bench.document);
        paintScriptedVisitors(worldPainter, bench.scriptedVisitors.visit());
    }
    paintCountingLines(worldPainter, bench.document, bench.playController);
    paintCameras(worldPainter, bench.document, display, bench.playController.isRunning());
}

void paintSelection(const WorldPainter& worldPainter, Workbench& bench,
                    const DisplayState& display) {
    const std::span all(bench.document.selections());
    std::vector<Inhabitant> chosen;
    for (const Selection& selection : all.last(std::min(all.size(), maxHighlighted))) {
        paintSelectedEntity(worldPainter, bench.document, selection);
        chosen.push_back(bench.playController.find(selection));
    }
    paintSelectedInhabitants(worldPainter, display, chosen);
    if (const Inhabitant one = display.selected; one != nobody) {
        paintFootprintOf(worldPainter, bench, display, one);
    }
}

} // namespace populace
