#pragma once

#include "display/display_state.h"
#include "scene/camera.h"
#include "spatial/scenery.h"
#include "world/entities.h"

#include <QRectF>

class QImage;
class QPainter;
class QString;

// The heads-up display (HUD), painted over the rendered image during play.

namespace populace {

/// Paints a heart over each attracted agent nearby, an exclamation mark over each scared one, and a
/// caption for what a mind says.
void paintMoods(QPainter& painter, const Camera& camera, const DisplayState& display,
                const Scenery& scenery, const Settings& settings);

/// The time of day, at the top of the view, if the world's clock has a start.
void paintClock(QPainter& painter, const QRect& view, const DayClock& clock, double seconds);

/// Light text on a dark plate, with the middle of its bottom edge at `anchor`. Returns the plate.
QRectF paintCaption(QPainter& painter, const QString& text, const QPointF& anchor, float widest);

/// Paints captions so that none covers another. One that would is moved up, or else left out.
class CaptionLayout {
public:
    void paint(QPainter& painter, const QString& text, QPointF anchor, float widest);
    /// Later captions keep clear of this too.
    void reserve(const QRectF& area) { plates_.push_back(area); }

private:
    std::vector<QRectF> plates_;
};

/// Paints how long each phase of the last tick took, and the last frame's render time.
void paintStatistics(QPainter& painter, const PhaseTimes& times, std::size_t inhabitants,
                     double frameSeconds);

} // namespace populace
