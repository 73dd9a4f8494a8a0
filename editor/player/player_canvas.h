#pragma once

#include "play/adaptive_quality.h"
#include "play/orbit_camera.h"
#include "play/scene_renderer.h"
#include "play/soundscape.h"
#include "player/player_session.h"

#include <QWidget>

namespace populace {

/// The camera mode does not change what any agent senses.
enum class CameraMode { ThirdPerson, FirstPerson, Free, Spectate };

/// Renders a player session, and plays its sound.
class PlayerCanvas : public QWidget {
    Q_OBJECT
public:
    CameraMode cameraMode() const { return cameraMode_; }
    void setCameraMode(CameraMode cameraMode);
    /// Chooses whose eyes `Spectate` looks through.
    void setFollowed(Inhabitant one) { followed_ = one; }
    /// An index into `qualityLevels`, or none for adaptive quality.
    void setQuality(std::optional<std::size_t> level) { adaptiveQuality_.setFixedLevel(level); }
    Camera camera() const;

Q_SIGNALS:
    void cameraModeChanged();
    void messagePosted(const QString& message);

protected:
    /// `level` is the initial index into `qualityLevels`.
    PlayerCanvas(PlayerSession& playerSession, SceneRenderer& sceneRenderer, std::size_t level);

    PlayerSession& playerSession() const { return playerSession_; }
    OrbitCamera& orbit() { return orbit_; }
    void setVolume(float volume) { soundscape_.mixer().setVolume(volume); }
    /// Paints overlays on top of the rendered world.
    virtual void paintOver(QPainter& painter, const Camera& camera) = 0;
    void paintEvent(QPaintEvent* event) override;

private:
    /// The inhabitant that the camera follows, or `nobody`.
    Inhabitant cameraTarget() const;
    void paintFrame(QPainter& painter);
    void paintWorld(QPainter& painter);
    void paintNames(QPainter& painter, const Camera& camera, const DisplayState& display) const;
    QString statusText() const;

    PlayerSession& playerSession_;
    SceneRenderer& sceneRenderer_;
    Animator animator_;
    Soundscape soundscape_{Mixer()};
    AdaptiveQuality adaptiveQuality_;
    OrbitCamera orbit_;
    CameraMode cameraMode_ = CameraMode::ThirdPerson;
    Inhabitant followed_ = nobody;
};

/// A diagnostic's message, as a sentence.
QString asSentence(QString message);

} // namespace populace
