#include "bake/recording.h"

#include "bake/scenery.h"
#include "core/language.h"
#include "staging/manners.h"

namespace populace {
namespace {

Status withinLimits(std::size_t inhabitants, Tick lastTick) {
    if (inhabitants > mostRecordedInhabitants) {
        return error(say("there are {} inhabitants, and an export holds at most {}; make "
                         "the populations smaller",
                         inhabitants, mostRecordedInhabitants));
    }
    const auto mostFrames =
        static_cast<Tick>(mostRecordedPoses / std::max<std::size_t>(inhabitants, 1));
    if (lastTick >= mostFrames) {
        return error(say("an export holds at most {} poses, which are inhabitants times "
                         "frames; with {} of them, export {} seconds or fewer",
                         mostRecordedPoses, inhabitants, (mostFrames - 1) / ticksPerSecond));
    }
    return Done{};
}

} // namespace

Result<Recording> Recording::begin(const Project& project, const State& state, std::size_t visitors,
                                   Tick lastTick) {
    const Status fits = withinLimits(state.agents + visitors, lastTick);
    auto scenery = fits ? bakedScenery(project, state) : fits.diagnostics();
    if (!scenery) {
        return scenery.diagnostics();
    }
    Recording recording;
    recording.scene_ = {state.settings.name, *std::move(scenery)};
    for (const BakedMesh& part : recording.scene_.scenery) {
        recording.triangles_ += part.mesh.triangles.size();
    }
    recording.repertoire_.take(project);
    return recording;
}

Status Recording::admitNewcomers(const State& state) {
    for (const Profile& profile : std::span(state.roster).subspan(cast_.size())) {
        cast_.push_back(std::make_unique<Portrayal>(
            profile, repertoire_.character(profile.style->looks.character), state.tick));
        triangles_ += cast_.back()->triangles();
        if (triangles_ > mostTriangles) {
            return error(say("the scenery and the first {} bodies are over the limit of {} "
                             "triangles in an export; use fewer or simpler ones",
                             cast_.size(), mostTriangles));
        }
    }
    return Done{};
}

Status Recording::note(const Simulation& simulation) {
    const State& state = simulation.state();
    if (Status admitted = admitNewcomers(state); !admitted) {
        return admitted;
    }
    const Frame frame = frameOf(state);
    const std::vector<Figure>& figures = frame.figures;
    for (const Event& event : simulation.events()) {
        if (event.kind == Event::Kind::Bump) {
            const Vec2 way =
                onGround(figures[event.other].position - figures[event.subject].position);
            cast_[event.other]->shove(unitOr(way, Vec2(0)) * event.amount);
        }
    }
    Showing showing{state.roster, figures, secondsAt(state.tick),
                    [&](Vec2 point) { return state.scenery->terrain().heightAt(point); }};
    showing.conducts = frame.conducts;
    const Manners manners(showing);
    for (Inhabitant one = 0; one < figures.size(); ++one) {
        const Prompt prompt = manners.promptOf(one, repertoire_);
        cast_[one]->play(prompt, Random(one).unit(), floorFor(prompt, showing));
    }
    return Done{};
}

BakedScene Recording::finish() && {
    for (std::unique_ptr<Portrayal>& portrayal : cast_) {
        scene_.figures.push_back(std::move(*portrayal).baked("run"));
        portrayal.reset(); // Its faces take more memory than their blend shapes do.
    }
    return std::move(scene_);
}

} // namespace populace
