#pragma once

#include "play/orbit.h"
#include "play/quality.h"
#include "play/soundscape.h"
#include "play/theatre.h"
#include "player/outing.h"

#include <QWidget>

namespace populace {

/// None of these changes what any agent senses.
enum class CameraMode { ThirdPerson, FirstPerson, Free, Spectate };

/// An outing's picture and sound.
class PlayerCanvas : public QWidget {
    Q_OBJECT
public:
    CameraMode cameraMode() const { return cameraMode_; }
    void setCameraMode(CameraMode cameraMode);
    /// Whose eyes `Spectate` are.
    void setFollowed(Inhabitant one) { followed_ = one; }
    /// One of `qualityLevels`, or none to adapt.
    void setQuality(std::optional<std::size_t> level) { adaptiveQuality_.setFixedLevel(level); }
    Camera camera() const;

Q_SIGNALS:
    void cameraModeChanged();
    void messagePosted(const QString& message);

protected:
    /// `level` is the one of `qualityLevels` to start from.
    PlayerCanvas(PlayerSession& playerSession, SceneRenderer& sceneRenderer, std::size_t level);

    PlayerSession& playerSession() const { return playerSession_; }
    OrbitCamera& orbit() { return orbit_; }
    void setVolume(float volume) { soundscape_.mixer().setVolume(volume); }
    /// Over a picture of the world.
    virtual void paintOver(QPainter& painter, const Camera& camera) = 0;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Whom the camera goes with, or `nobody`.
    Inhabitant cameraTarget() const;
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
