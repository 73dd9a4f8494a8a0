#include "workbench/crowd_overlays.h"

#include "overlays/crowd_maps.h"
#include "sim/state.h"

namespace populace {
namespace {

std::vector<CrowdSample> walkersOf(const PlayController& playController) {
    const std::vector<Figure> figures = playController.figures();
    const DisplayState display = playController.displayStateOf(figures);
    std::vector<CrowdSample> samples;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        if (figures[i].mode != Mode::Absent && display.roster[i].body.travel == Locomotion::Walk) {
            samples.push_back({figures[i].position, onGround(figures[i].velocity)});
        }
    }
    return samples;
}

std::vector<CrowdSample> stuckPlacesOf(const EventLog& eventLog) {
    std::vector<CrowdSample> samples;
    for (const LogEvent& logEvent : eventLog.logEvents) {
        if (logEvent.kind == LogEvent::Kind::Stuck) {
            samples.push_back({logEvent.place.value()});
        }
    }
    return samples;
}

} // namespace

CrowdOverlays::CrowdOverlays(const Document& document, const PlayController& playController,
                             const Toolbox& toolbox)
    : document_(document), playController_(playController), toolbox_(toolbox) {
    connect(&document, &Document::changed, this, &CrowdOverlays::refresh);
    connect(&document, &Document::layoutUpdated, this, &CrowdOverlays::refresh);
    connect(&toolbox, &Toolbox::changed, this, &CrowdOverlays::refresh);
    connect(&playController, &PlayController::playStateChanged, this, &CrowdOverlays::refresh);
    connect(&playController, &PlayController::playbackChanged, this, &CrowdOverlays::refresh);
    connect(&playController, &PlayController::frameAdvanced, this, [this] {
        const PlaySession& session = *playController_.session();
        const Tick interval = session.paused() ? 1 : ticksPerSecond / 3;
        if (std::abs(session.tick() - mappedTick_) >= interval) {
            refresh();
        }
    });
}

void CrowdOverlays::refresh() {
    const bool density = toolbox_.shows(Overlay::Density);
    const bool flow = toolbox_.shows(Overlay::Flow);
    const bool stuck = toolbox_.shows(Overlay::Stuck);
    stale_ = busy_;
    if (busy_ || !(density || flow || stuck)) {
        return;
    }
    busy_ = true;
    mappedTick_ = playController_.isRunning() ? playController_.session()->tick() : 0;
    const std::vector<CrowdSample> none;
    worker_.start([this, density, flow, scenery = document_.layout().state().scenery,
                   walkers = density || flow ? walkersOf(playController_) : none,
                   places = stuck ? stuckPlacesOf(playController_.eventLog()) : none] {
        const auto crowded = crowdFieldOf(walkers, *scenery, [](const CrowdCell& cell) {
            return cell.density >= densityBands.front().least ||
                   cell.flow >= flowBands.front().least;
        });
        const auto jammed =
            crowdFieldOf(places, *scenery, [](const CrowdCell& cell) { return cell.samples > 0; });
        Maps maps{density ? densityOverlay(crowded, *scenery) : GroundOverlay(),
                  stuckOverlay(jammed, *scenery),
                  flow ? flowOverlay(crowded, *scenery) : GroundOverlay()};
        QMetaObject::invokeMethod(this, [this, built = std::move(maps)]() mutable {
            maps_ = std::move(built);
            busy_ = false;
            Q_EMIT updated();
            if (stale_) {
                refresh();
            }
        });
    });
}

std::vector<const GroundOverlay*> CrowdOverlays::groundOverlays() const {
    std::vector<const GroundOverlay*> shown;
    for (const auto& [overlay, map] : {std::pair(Overlay::Density, &maps_.density),
                                       {Overlay::Stuck, &maps_.stuck},
                                       {Overlay::Flow, &maps_.flow}}) {
        if (toolbox_.shows(overlay)) {
            shown.push_back(map);
        }
    }
    return shown;
}

} // namespace populace
