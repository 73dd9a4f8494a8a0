#pragma once

#include "display/camera_pose.h"
#include "document/document.h"
#include "panels/viewport/world_painter.h"

namespace populace {

/// Paints each camera as it is at the display's time, and a selected one's path and keys.
void paintCameras(const WorldPainter& worldPainter, const Document& document,
                  const DisplayState& display, bool onlySelected);

/// Darkens a view outside a camera's frame, which is in its middle, and names the camera.
void paintCameraFrame(QPainter& painter, const QRect& view, const FilmCamera& camera);

} // namespace populace
