#include "film/film_player.h"

#include "core/language.h"
#include "play/viewpoints.h"
#include "session/interpolation_buffer.h"

namespace populace {
namespace {

constexpr Quality filmQuality{.supersampling = 2, .softShadows = true, .lodScale = 4};

} // namespace

FilmPlayer::FilmPlayer(std::unique_ptr<ShownRun> run, const Plugins& plugins,
                       const FilmSettings& settings)
    : run_(std::move(run)), plugins_(plugins), settings_(settings),
      cameras_(camerasOf(run_->project()->world)),
      shots_(settings.camera ? std::vector{Shot{.camera = *settings.camera}}
                             : shotsOf(run_->project()->world)),
      stepsInFrame_(
          static_cast<std::size_t>(std::ceil(ticksPerSecond / settings.range.rate - 1e-6))),
      stepsBefore_(static_cast<std::size_t>(
          settings.range.from * settings.range.rate * static_cast<double>(stepsInFrame_) + 1e-4)),
      project_(run_->project()) {
    sceneRenderer_.setAssets(*project_);
    sceneRenderer_.setScenery(*project_, *run_->tick().state);
    animator_.usePoser(poser_);
    if (!settings.movie.empty() || !settings.sound.empty()) {
        soundscapeError_ = soundscape_.emplace(Mixer::loopback()).mixer().deviceError();
    }
}

double FilmPlayer::secondsAtStep(std::size_t step) const {
    const FrameTimes& range = settings_.range;
    const double seconds =
        range.from + (static_cast<double>(step) - static_cast<double>(stepsBefore_)) /
                         (range.rate * static_cast<double>(stepsInFrame_));
    // A time that is meant to be a tick's is exactly that.
    const double ofTick = secondsAt(ticksIn(seconds));
    return std::abs(seconds - ofTick) < 1e-5 ? ofTick : seconds;
}

/// After an edit that was made while a take was recorded. The drawers need the props as they were
/// authored, which the running state no longer has.
void FilmPlayer::showProject() {
    project_ = run_->project();
    sceneRenderer_.setAssets(*project_);
    if (const Result<State> authored = instantiate(*project_, plugins_)) {
        sceneRenderer_.setScenery(*project_, *authored);
    }
}

Status FilmPlayer::step() {
    seconds_ = secondsAtStep(steps_++);
    Diagnostics diagnostics;
    while (run_->tick().frame.tick < tickNotBefore(seconds_) && !hasErrors(diagnostics)) {
        earlier_ = run_->tick().frame.figures;
        earlierIds_.clear();
        std::ranges::transform(roster(), std::back_inserter(earlierIds_), &Profile::id);
        append(diagnostics, run_->step().diagnostics());
        for (const auto& [id, push] : run_->tick().shoves) {
            poser_.shove(id, push);
        }
    }
    if (project_ != run_->project()) {
        showProject();
    }
    const ShownTick& tick = run_->tick();
    figures_ = tick.frame.figures;
    const auto share =
        static_cast<float>(1 + (seconds_ - secondsAt(tick.frame.tick)) * ticksPerSecond);
    for (std::size_t one = 0; share < 1 && one < std::min(earlier_.size(), figures_.size());
         ++one) {
        if (earlierIds_[one] == roster()[one].id) {
            figures_[one] = interpolateFigure(earlier_[one], figures_[one], share);
        }
    }
    const DisplayState shown = display();
    poser_.advance(shown, sceneRenderer_.retargetCache());
    animator_.advance(shown);
    if (soundscape_) {
        const Camera ears = camera(shown);
        soundscape_->update(shown, animator_, sceneRenderer_.retargetCache(),
                            {ears.eye, ears.heading, ears.pitch}, tick.state->emitters,
                            project_->assets, *tick.state->scenery);
        const double samples =
            std::round(secondsAtStep(steps_) * sampleRate) - std::round(seconds_ * sampleRate);
        sound_ = soundscape_->mixer().render(samples / sampleRate);
        sound_.resize(2 * static_cast<std::size_t>(samples));
    }
    return {Done{}, std::move(diagnostics)};
}

DisplayState FilmPlayer::display() const {
    DisplayState shown = run_->tick().display();
    shown.figures = figures_;
    shown.seconds = seconds_;
    return shown;
}

Camera FilmPlayer::camera(const DisplayState& display) const {
    return cameraFrom(cameraPoseOf(cameraOfShotAt(shots_, cameras_, seconds_), display),
                      Vec2(settings_.size.width(), settings_.size.height()));
}

QImage FilmPlayer::draw(RenderOutput output) {
    const DisplayState shown = display();
    RenderScene scene =
        sceneRenderer_.buildScene(shown, animator_, camera(shown), filmQuality, output);
    if (!scene.isData()) {
        return sceneRenderer_.draw(scene, settings_.size);
    }
    scene.quality = {}; // The mean of two ids or depths would be neither.
    return dataRenderer_.draw(scene, settings_.size);
}

Diagnostics FilmPlayer::warnings() const {
    Diagnostics warnings = run_->unusedFixes();
    if (soundscapeError_) {
        warnings.push_back(warning(say("the film is silent: {}", *soundscapeError_)));
    }
    return warnings;
}

} // namespace populace
