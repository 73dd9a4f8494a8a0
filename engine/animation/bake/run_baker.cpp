#include "bake/run_baker.h"

#include "bake/scenery.h"
#include "core/language.h"
#include "display/animation_selector.h"

namespace populace {
namespace {

Status withinLimits(std::size_t inhabitants, Tick lastTick) {
    if (inhabitants > maxRecordedInhabitants) {
        return error(say("there are {} inhabitants, and an export holds at most {}; make "
                         "the populations smaller",
                         inhabitants, maxRecordedInhabitants));
    }
    const auto mostFrames =
        static_cast<Tick>(maxRecordedPoses / std::max<std::size_t>(inhabitants, 1));
    if (lastTick >= mostFrames) {
        return error(say("an export holds at most {} poses, which are inhabitants times "
                         "frames; with {} of them, export {} seconds or fewer",
                         maxRecordedPoses, inhabitants, (mostFrames - 1) / ticksPerSecond));
    }
    return Done{};
}

} // namespace

Result<RunBaker> RunBaker::begin(const Project& project, const State& state, std::size_t visitors,
                                 Tick lastTick) {
    const Status fits = withinLimits(state.agents + visitors, lastTick);
    auto scenery = fits ? bakedScenery(project, state) : fits.diagnostics();
    if (!scenery) {
        return scenery.diagnostics();
    }
    RunBaker baker;
    baker.scene_ = {state.settings.name, *std::move(scenery), {}, bakedLights(project, state)};
    for (const BakedMesh& part : baker.scene_.scenery) {
        baker.triangles_ += part.mesh.triangles.size();
    }
    baker.lastTick_ = lastTick;
    baker.retargetCache_.setProject(project);
    return baker;
}

Status RunBaker::addNewInhabitants(const State& state) {
    for (const Profile& profile : std::span(state.roster).subspan(figureBakers_.size())) {
        figureBakers_.push_back(figureBakerFor(profile, retargetCache_, *sharedMeshes_));
        scene_.figures.push_back(
            {.name = profile.id, .firstFrame = static_cast<std::size_t>(state.tick)});
        jointFrames_ +=
            figureBakers_.back()->joints() * static_cast<std::size_t>(lastTick_ - state.tick + 1);
        if (jointFrames_ > maxRecordedJoints) {
            return error(
                say("the first {} bodies are over the limit of {} joints times frames in an "
                    "export; export fewer seconds",
                    figureBakers_.size(), maxRecordedJoints));
        }
        triangles_ += figureBakers_.back()->triangles();
        if (triangles_ + sharedMeshes_->triangles() > maxTriangles) {
            return error(say("the scenery and the first {} bodies are over the limit of {} "
                             "triangles in an export; use fewer or simpler ones",
                             figureBakers_.size(), maxTriangles));
        }
    }
    return Done{};
}

Status RunBaker::recordTick(const Simulation& simulation) {
    const State& state = simulation.state();
    if (Status admitted = addNewInhabitants(state); !admitted) {
        return admitted;
    }
    for (const PlacedLink& link : state.scenery->links()) {
        if (link.kind == LinkKind::Lift) {
            if (!liftCars_.contains(link.id)) {
                liftCars_.emplace(link.id, bakedLiftCar(link));
            }
            liftCars_.at(link.id).clip.poses.push_back({link.carAt(secondsAt(state.tick))});
        }
    }
    const Frame frame = frameOf(state);
    const std::vector<Figure>& figures = frame.figures;
    for (const Event& event : simulation.events()) {
        if (event.kind == Event::Kind::Bump) {
            const Vec2 offset =
                onGround(figures[event.other].position - figures[event.subject].position);
            figureBakers_[event.other]->shove(unitOr(offset, Vec2(0)) * event.amount);
        }
    }
    DisplayState display{state.roster, figures, secondsAt(state.tick),
                         [&](const Vec3& point) { return state.scenery->floorNear(point); }};
    display.activities = frame.activities;
    const AnimationSelector animationSelector(display);
    for (Inhabitant one = 0; one < figures.size(); ++one) {
        figureBakers_[one]->recordTick(display, animationSelector, one, retargetCache_);
    }
    return Done{};
}

BakedScene RunBaker::finish() && {
    for (std::size_t one = 0; one < figureBakers_.size(); ++one) {
        BakedFigure figure = figureBakers_[one]->finish();
        figure.name = scene_.figures[one].name;
        figure.firstFrame = scene_.figures[one].firstFrame;
        scene_.figures[one] = std::move(figure);
        figureBakers_[one].reset(); // Its faces take more memory than their blend shapes do.
    }
    for (auto& [id, car] : liftCars_) {
        scene_.figures.push_back(std::move(car));
    }
    return std::move(scene_);
}

} // namespace populace
