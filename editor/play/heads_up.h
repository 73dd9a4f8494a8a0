#pragma once

#include "scene/camera.h"
#include "spatial/scenery.h"
#include "staging/showing.h"

class QImage;
class QPainter;
class QPointF;
class QRect;
class QString;

// What is painted over the picture in play.

namespace populace {

/// Fills the view with the picture. If the driver gave none, it says so there and returns false.
bool paintRenderedImage(QPainter& painter, const QRect& view, const QImage& picture);

/// A heart over each attracted agent nearby, and an exclamation mark over each scared one.
/// What a mind says goes there too.
void paintMoods(QPainter& painter, const Camera& camera, const DisplayState& display,
                const Scenery& scenery);

/// Light text on a dark plate, with the middle of its bottom edge at `anchor`.
void paintCaption(QPainter& painter, const QString& text, const QPointF& anchor, float widest);

/// How long each phase of the last tick took, and the last picture.
void paintStatistics(QPainter& painter, const PhaseTimes& times, std::size_t inhabitants,
                     double frameSeconds);

} // namespace populace
