#include "bake/run_baker.h"

#include "bake/scenery.h"

#include <fmt/core.h>

namespace populace {

RunBaker::RunBaker(const Project& project, const ShownTick& start, const RunBakeOptions& options)
    : range_(options.range), firstTick_(-tickNotBefore(-range_.from)), filter_(options.only),
      spool_(options.spoolFolder), scene_{.name = start.state->settings.name,
                                          .frames = range_.intervals() + 1,
                                          .frameTime = 1 / range_.rate},
      props_(filter_), cameras_(project.world) {
    setProject(project, *start.state, start);
    record(start);
}

void RunBaker::setProject(const Project& project, const State& authored, const ShownTick& tick) {
    retargetCache_.setProject(project);
    props_.setScenery(project, authored, *tick.state);
    lights_.setLights(bakedLights(project, *tick.state), tick.frame.tick);
}

Tick RunBaker::lastTick() const {
    return tickNotBefore(range_.secondsAtFrame(range_.intervals()));
}

void RunBaker::recordFigures(const DisplayState& display, Tick tick) {
    for (const Profile& profile : display.roster) {
        if (const CrowdPoser::Stay* stay = poser_.find(profile.id)) {
            Track*& track = presentTracks_[stay->serial];
            if (track == nullptr) {
                track = &tracks_.emplace_back(
                    Track{profile.id,
                          tick,
                          {profile, stay->actor, retargetCache_, sharedMeshes_, spool_}});
            }
            track->baker.recordTick(stay->actor);
        }
    }
    std::erase_if(presentTracks_, [&](const auto& entry) {
        Track& track = *entry.second;
        const bool left = track.firstTick + static_cast<Tick>(track.baker.ticks()) <= tick;
        if (left) {
            track.baker.flush();
        }
        return left;
    });
}

// Everyone is posed from tick 0, so that a part of a run is the same as in the whole.
void RunBaker::record(const ShownTick& tick) {
    const DisplayState display = tick.display();
    for (const auto& [id, push] : tick.shoves) {
        poser_.shove(id, push);
    }
    poser_.advance(display, retargetCache_,
                   [&](const std::string& id) { return filter_.takes(id); });
    if (tick.frame.tick >= firstTick_) {
        recordFigures(display, tick.frame.tick);
        props_.recordTick(tick);
        lights_.recordTick(tick);
        cameras_.recordTick(display);
    }
}

Status RunBaker::recordTick(const ShownTick& tick) {
    record(tick);
    return spool_.status();
}

Result<BakedScene> RunBaker::scene() {
    BakedScene scene = scene_;
    props_.bakeInto(scene, range_);
    scene.lights = lights_.bakeLights(range_);
    if (filter_.takes("sun")) {
        scene.sun = lights_.bakeSun(range_, firstTick_);
    }
    scene.cameras = cameras_.bake(range_, firstTick_);
    const auto isLeftOut = [&](const auto& thing) { return !filter_.takes(thing.name); };
    std::erase_if(scene.lights, isLeftOut);
    std::erase_if(scene.cameras, isLeftOut);
    return {std::move(scene), filter_.unusedIds()};
}

FigureStream RunBaker::figures() const {
    FigureStream stream;
    std::vector<std::pair<const Track*, std::string>> shown;
    std::map<std::string, int> stays;
    for (const Track& track : tracks_) {
        if (const SampledFrames frames(range_, track.firstTick, track.baker.ticks());
            !frames.blends.empty()) {
            const int stay = ++stays[track.id];
            shown.emplace_back(&track, stay == 1 ? track.id : fmt::format("{}_{}", track.id, stay));
            stream.poses += frames.blends.size() * track.baker.joints();
        }
    }
    stream.count = shown.size();
    stream.bake = [this, shown = std::move(shown)](std::size_t index) {
        const auto& [track, name] = shown.at(index);
        BakedFigure figure = track->baker.bake({range_, track->firstTick, track->baker.ticks()});
        figure.name = name;
        return Result(std::move(figure), spool_.status().diagnostics());
    };
    return stream;
}

} // namespace populace
