#include "panels/viewport/annotations.h"

#include "panels/viewport/overlays.h"

namespace populace {
namespace {

/// Of a larger selection, only so many are marked.
constexpr std::size_t mostMarked = 3000;

void paintSelection(const Sketchpad& pad, const Workbench& bench, const Showing& showing) {
    const std::span all(bench.document.selections());
    std::vector<Inhabitant> chosen;
    for (const Selection& selection : all.last(std::min(all.size(), mostMarked))) {
        paintSelected(pad, bench.document, selection);
        chosen.push_back(bench.playhouse.find(selection));
    }
    paintChosen(pad, showing, chosen);
}

} // namespace

void paintAnnotations(const Sketchpad& pad, Workbench& bench, const Showing& showing,
                      const Vec3& middle) {
    paintOverlays(pad, bench, showing, middle);
    if (!bench.playhouse.underWay()) {
        paintPins(pad, bench.document);
        paintCompany(pad, bench.company.visit());
    }
    paintSelection(pad, bench, showing);
    if (const Inhabitant one = showing.selected; one != nobody) {
        const Profile& profile = showing.roster[one];
        if (const Mocap* mocap = bench.stagehand.theatre().repertoire().mocap(profile.clip)) {
            paintFootprint(pad, *bench.document.layout().state.scenery, showing.figures[one],
                           profile, mocap->footprint);
        }
    }
}

} // namespace populace
