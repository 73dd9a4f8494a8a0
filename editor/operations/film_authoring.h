#pragma once

#include "display/camera_pose.h"
#include "document/document.h"

namespace populace {

// Adding cameras, their keys, shots and figure fixes. Each selects what it added or changed.

/// Null unless the selection is a camera.
const Record* selectedCamera(const Document& document);

/// A camera with no keys, which is also a saved viewpoint.
void addFixedCamera(Document& document, const CameraPose& view);

/// Keys the selected camera, or else the last that has keys, or else a new one. A key within half a
/// tick is replaced. With no time, the key comes two seconds after the last. Returns its time.
double keyCamera(Document& document, const CameraPose& view, const DisplayState& display,
                 std::optional<double> seconds);

/// Cuts to the selected camera.
void addShot(Document& document, double seconds);

/// Selects the inhabitant's fix, which it adds if there is none.
void selectFixOf(Document& document, const std::string& figure);

/// A camera's record, with a fresh id.
Record fixedCameraRecord(const World& world, const CameraPose& view);

} // namespace populace
