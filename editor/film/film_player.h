#pragma once

#include "display/crowd_poser.h"
#include "film/film_settings.h"
#include "play/scene_renderer.h"
#include "play/soundscape.h"

namespace populace {

/// Plays a run from its start, frame by frame, and draws whichever frames it is asked for. Drawing
/// changes nothing, so a frame is the same whether or not those before it were drawn.
class FilmPlayer {
public:
    static constexpr int sampleRate = 44'100;

    /// The plugins must outlive it.
    FilmPlayer(std::unique_ptr<ShownRun> run, const Plugins& plugins, const FilmSettings& settings);

    /// The steps that `step` takes from the run's start to a frame. There are at least 30 a second.
    std::size_t stepsTo(std::size_t frame) const {
        return stepsBefore_ + frame * stepsInFrame_ + 1;
    }
    std::size_t steps() const { return steps_; }
    Status step();

    /// Interleaved stereo, from this step to the next. It is empty unless the settings need sound.
    const std::vector<float>& sound() const { return sound_; }
    /// Null if the graphics driver gives none, and smaller than was asked if it cannot draw that.
    QImage draw(RenderOutput output);
    const Roster& roster() const { return run_->tick().roster(); }
    Diagnostics warnings() const;

private:
    double secondsAtStep(std::size_t step) const;
    void showProject();
    DisplayState display() const;
    Camera camera(const DisplayState& display) const;

    std::unique_ptr<ShownRun> run_;
    const Plugins& plugins_;
    FilmSettings settings_;
    std::vector<FilmCamera> cameras_;
    std::vector<Shot> shots_;
    std::size_t stepsInFrame_;
    std::size_t stepsBefore_;
    std::size_t steps_ = 0;
    double seconds_ = 0;
    std::shared_ptr<const Project> project_; ///< Whose scenery is shown.
    std::vector<Figure> earlier_;            ///< At the tick before the run's.
    std::vector<std::string> earlierIds_;
    std::vector<Figure> figures_; ///< At `seconds_`.
    SceneRenderer sceneRenderer_;
    Renderer dataRenderer_;
    CrowdPoser poser_;
    Animator animator_;
    std::optional<Soundscape> soundscape_;
    std::optional<std::string> soundscapeError_;
    std::vector<float> sound_;
};

} // namespace populace
