#pragma once

#include "panels/viewport/editing_view.h"
#include "play/adaptive_quality.h"
#include "play/orbit_camera.h"
#include "play/soundscape.h"
#include "world/film_entities.h"

namespace populace {

/// What the camera follows in play. It does not change what any agent senses.
enum class PlayCamera { Avatar, Selection, Free };

/// The world in perspective, with its sound in play. It draws only when something has changed.
class SceneView : public EditingView {
    Q_OBJECT
public:
    /// An index into `qualityLevels`, or none for adaptive quality.
    void setQuality(std::optional<std::size_t> level);
    void setPlayCamera(PlayCamera playCamera);
    void setThirdPerson(bool thirdPerson);
    /// Shows a small inset of what the selected inhabitant sees.
    void setInset(bool shown);
    void setStatistics(bool shown);
    void setMuted(bool muted);

    /// Looks through one of the world's cameras, or with `Handle()` through its shots. Moving the
    /// view ends that, and carries on from the camera's place.
    void lookThrough(Handle camera);
    void leaveCamera();
    /// The camera that it is looking through just now, if any.
    std::optional<FilmCamera> filmCamera() const;

    OrbitCamera& orbit() { return orbit_; }
    /// Whether the camera is the editor's orbit camera, and follows nobody.
    bool orbits() const { return cameraTarget() == nobody; }
    Camera camera() const override;
    Vec3 middle() const override { return orbits() ? orbit_.target() : camera().eye; }

Q_SIGNALS:
    void messagePosted(const QString& message);
    void cameraLeft();

protected:
    /// `level` is the initial index into `qualityLevels`.
    SceneView(Workbench& bench, std::size_t level, QWidget* parent);

    PlaySession* session() const { return bench().playController.session(); }
    PlayCamera playCamera() const { return playCamera_; }

    void frame(const BoundingSphere& bounds) override {
        leaveCamera();
        orbit_.frame(bounds.centre, bounds.radius);
    }
    void turn(Vec2 movement) override;
    void pan(Vec2 movement) override;
    void zoom(float notches, Vec2 pixel) override;
    bool allowsBoxSelection() const override { return orbits(); }
    Inhabitant hiddenInhabitant() const override { return thirdPerson_ ? nobody : cameraTarget(); }
    void paintEvent(QPaintEvent* event) override;

private:
    bool playing() const { return bench().playController.isRunning(); }
    Inhabitant cameraTarget() const;
    Camera orbitCamera() const;
    Camera cameraFor(const DisplayState& display) const;
    RenderScene buildScene(const DisplayState& display, const Camera& camera);
    void paintFrame(QPainter& painter);
    void paintInset(QPainter& painter, DisplayState display);
    void updateSound(const DisplayState& display, const Camera& camera);
    void followSession();
    void followSelection();

    OrbitCamera orbit_;
    std::optional<Handle> lookedThrough_;
    float orbitedFloor_ = 0;
    Animator animator_;
    std::optional<Soundscape> soundscape_;
    AdaptiveQuality adaptiveQuality_;
    PlayCamera playCamera_ = PlayCamera::Avatar;
    bool thirdPerson_ = false;
    bool inset_ = false;
    bool statistics_ = false;
    bool muted_ = false;
    bool reportedNoAudio_ = false;
    double frameSeconds_ = 0;

    QTimer previewTimer_; ///< Runs while a performer is selected outside play, to show its clip.
    QElapsedTimer previewClock_;
    /// Fires when the view has been idle for a moment, to draw one frame at the best quality.
    QTimer idleTimer_;
    bool drawsRefined_ = false;
};

} // namespace populace
