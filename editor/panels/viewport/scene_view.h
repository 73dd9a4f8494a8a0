#pragma once

#include "play/play_session.h"
#include "play/quality.h"
#include "play/soundscape.h"
#include "play/theatre.h"
#include "schema/path.h"
#include "tools/orbit.h"
#include "tools/picking.h"

#include <QWidget>

namespace populace {

/// What the camera goes with in play. None of these changes what any agent senses.
enum class Vantage { Avatar, Selection, Free };

/// Shows the document, or a visit to it. It draws only when something has changed.
class SceneView : public QWidget {
    Q_OBJECT

public:
    /// `level` is the one of `qualities` to start from.
    SceneView(const Document& document, std::size_t level, QWidget* parent = nullptr);

    /// Shows this session until it is given null.
    void show(PlaySession* session);
    PlaySession* session() const { return session_; }

    /// One of `qualities`, or none to adapt.
    void setQuality(std::optional<std::size_t> level);
    void setVantage(Vantage vantage);
    void setThirdPerson(bool thirdPerson);
    /// A small picture of what the selected inhabitant sees.
    void setInset(bool shown);
    void setStatistics(bool shown);
    void setMuted(bool muted);
    /// A line of advice along the bottom edge.
    void setHint(const QString& hint);
    void frameSelection();
    /// Marks the grip that the pointer is over or holds; with an empty path, none.
    void setHeldGrip(const Path& path);

    Orbit& orbit() { return orbit_; }
    bool orbits() const { return session_ == nullptr || vantage_ == Vantage::Free; }
    /// What the next picture shows.
    Camera camera() const;
    std::optional<Hit> pickAt(Vec2 pixel) const;
    /// Brought up to date with the document.
    Theatre& theatre();

Q_SIGNALS:
    void remarked(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool playing() const { return session_ != nullptr && session_->underWay(); }
    std::vector<Figure> figures() const;
    Showing showingOf(std::span<const Figure> figures) const;
    Inhabitant ridden(const Showing& showing) const;
    Camera cameraFor(const Showing& showing) const;
    QImage draw(const Showing& showing, const Camera& camera);
    void paintInset(QPainter& painter, Showing showing);
    void paintOverlays(QPainter& painter, const Showing& showing, const Camera& camera) const;
    void sound(const Showing& showing, const Camera& camera);
    void followSelection();

    const Document& document_;
    PlaySession* session_ = nullptr;
    Orbit orbit_;
    Animator animator_;
    Theatre theatre_;
    std::optional<Soundscape> soundscape_;
    QualityDial dial_;
    Vantage vantage_ = Vantage::Avatar;
    bool assetsAreStale_ = true;
    bool sceneryIsStale_ = true;
    bool thirdPerson_ = false;
    bool inset_ = false;
    bool statistics_ = false;
    bool muted_ = false;
    bool toldOfSilence_ = false;
    QString hint_;
    Path heldGrip_;
    double pictureSeconds_ = 0;
    QTimer rehearsal_; ///< Runs while a performer is selected outside play, to show its clip.
    QElapsedTimer rehearsed_;
    QTimer repose_; ///< Fires once nothing has changed for a moment, for one finer picture.
    bool refines_ = false;
};

} // namespace populace
