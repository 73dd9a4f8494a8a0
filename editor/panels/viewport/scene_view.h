#pragma once

#include "panels/viewport/editing_view.h"
#include "play/orbit.h"
#include "play/quality.h"
#include "play/soundscape.h"

namespace populace {

/// What the camera goes with in play. None of these changes what any agent senses.
enum class PlayCamera { Avatar, Selection, Free };

/// The world in perspective, with its sound in play. It draws only when something has changed.
class SceneView : public EditingView {
    Q_OBJECT
public:
    /// One of `qualityLevels`, or none to adapt.
    void setQuality(std::optional<std::size_t> level);
    void setPlayCamera(PlayCamera playCamera);
    void setThirdPerson(bool thirdPerson);
    /// A small picture of what the selected inhabitant sees.
    void setInset(bool shown);
    void setStatistics(bool shown);
    void setMuted(bool muted);

    OrbitCamera& orbit() { return orbit_; }
    /// Whether the camera is the author's own, and goes with nobody.
    bool orbits() const { return cameraTarget() == nobody; }
    Camera camera() const override;
    Vec3 middle() const override { return orbits() ? orbit_.target() : camera().eye; }

Q_SIGNALS:
    void messagePosted(const QString& message);

protected:
    /// `level` is the one of `qualityLevels` to start from.
    SceneView(Workbench& bench, std::size_t level, QWidget* parent);

    PlaySession* session() const { return bench().playController.session(); }
    PlayCamera playCamera() const { return playCamera_; }

    void frame(const BoundingSphere& bounds) override {
        orbit_.frame(bounds.centre, bounds.radius);
    }
    void turn(Vec2 movement) override;
    void pan(Vec2 movement) override { orbit_.pan(movement, camera().viewportSize); }
    void zoom(float notches, Vec2 pixel) override;
    bool allowsBoxSelection() const override { return orbits(); }
    Inhabitant hiddenInhabitant() const override { return thirdPerson_ ? nobody : cameraTarget(); }
    void paintEvent(QPaintEvent* event) override;

private:
    bool playing() const { return bench().playController.isRunning(); }
    Inhabitant cameraTarget() const;
    Camera cameraFor(const DisplayState& display) const;
    QImage draw(const DisplayState& display, const Camera& camera);
    void paintInset(QPainter& painter, DisplayState display);
    void updateSound(const DisplayState& display, const Camera& camera);
    void followSession();
    void followSelection();

    OrbitCamera orbit_;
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
    QTimer idleTimer_; ///< Fires once nothing has changed for a moment, for one finer picture.
    bool drawsRefined_ = false;
};

} // namespace populace
