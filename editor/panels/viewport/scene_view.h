#pragma once

#include "panels/viewport/editing_view.h"
#include "play/orbit.h"
#include "play/quality.h"
#include "play/soundscape.h"

namespace populace {

/// What the camera goes with in play. None of these changes what any agent senses.
enum class Vantage { Avatar, Selection, Free };

/// The world in perspective, with its sound in play. It draws only when something has changed.
class SceneView : public EditingView {
    Q_OBJECT
public:
    /// One of `qualities`, or none to adapt.
    void setQuality(std::optional<std::size_t> level);
    void setVantage(Vantage vantage);
    void setThirdPerson(bool thirdPerson);
    /// A small picture of what the selected inhabitant sees.
    void setInset(bool shown);
    void setStatistics(bool shown);
    void setMuted(bool muted);

    Orbit& orbit() { return orbit_; }
    /// Whether the camera is the author's own, and goes with nobody.
    bool orbits() const { return ridden() == nobody; }
    Camera camera() const override;
    Vec3 middle() const override { return orbits() ? orbit_.target() : camera().eye; }

Q_SIGNALS:
    void remarked(const QString& message);

protected:
    /// `level` is the one of `qualities` to start from.
    SceneView(Workbench& bench, std::size_t level, QWidget* parent);

    PlaySession* session() const { return bench().playhouse.session(); }
    Vantage vantage() const { return vantage_; }

    void frame(const Ball& ball) override { orbit_.frame(ball.centre, ball.radius); }
    void turn(Vec2 movement) override;
    void pan(Vec2 movement) override { orbit_.pan(movement, camera().picture); }
    void zoom(float notches, Vec2 pixel) override;
    bool boxes() const override { return orbits(); }
    Inhabitant unseen() const override { return thirdPerson_ ? nobody : ridden(); }
    void paintEvent(QPaintEvent* event) override;

private:
    bool playing() const { return bench().playhouse.underWay(); }
    Inhabitant ridden() const;
    Camera cameraFor(const Showing& showing) const;
    QImage draw(const Showing& showing, const Camera& camera);
    void paintInset(QPainter& painter, Showing showing);
    void sound(const Showing& showing, const Camera& camera);
    void followSession();
    void followSelection();

    Orbit orbit_;
    Animator animator_;
    std::optional<Soundscape> soundscape_;
    QualityDial dial_;
    Vantage vantage_ = Vantage::Avatar;
    bool thirdPerson_ = false;
    bool inset_ = false;
    bool statistics_ = false;
    bool muted_ = false;
    bool toldOfSilence_ = false;
    double pictureSeconds_ = 0;

    QTimer rehearsal_; ///< Runs while a performer is selected outside play, to show its clip.
    QElapsedTimer rehearsed_;
    QTimer repose_; ///< Fires once nothing has changed for a moment, for one finer picture.
    bool refines_ = false;
};

} // namespace populace
