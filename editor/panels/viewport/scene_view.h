#pragma once

#include "play/play_session.h"
#include "scene/renderer.h"
#include "tools/orbit.h"
#include "tools/picking.h"

#include <QWidget>

namespace populace {

/// Shows the document, or a visit to it. It draws only when something has changed.
class SceneView : public QWidget {
    Q_OBJECT

public:
    explicit SceneView(const Document& document, QWidget* parent = nullptr);

    /// Shows this session until it is given null.
    void show(PlaySession* session);
    PlaySession* session() const { return session_; }

    void setSmooth(bool smooth);
    void setThirdPerson(bool thirdPerson);
    void setStatistics(bool shown);
    /// A line of advice along the bottom edge.
    void setHint(const QString& hint);
    void frameSelection();

    Orbit& orbit() { return orbit_; }
    /// What the next picture shows.
    Camera camera() const;
    std::optional<Hit> pickAt(Vec2 pixel) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool playing() const { return session_ != nullptr && session_->underWay(); }
    std::vector<Figure> figures() const;
    Showing showingOf(std::span<const Figure> figures) const;
    Camera cameraFor(std::span<const Figure> figures) const;
    QImage draw(const Showing& showing, const Camera& camera);
    void paintOverlays(QPainter& painter, const Showing& showing, const Camera& camera) const;
    void followSelection();

    const Document& document_;
    PlaySession* session_ = nullptr;
    Orbit orbit_;
    Animator animator_;
    std::unique_ptr<Renderer> renderer_;
    bool backdropIsStale_ = true;
    bool smooth_ = false;
    bool thirdPerson_ = false;
    bool statistics_ = false;
    QString hint_;
    double pictureSeconds_ = 0;
    QTimer rehearsal_; ///< Runs while a performer is selected outside play, to show its clip.
    QElapsedTimer rehearsed_;
};

} // namespace populace
