#pragma once

#include "display/camera_pose.h"

class QMenu;

namespace populace {

class Viewport;
struct Workbench;

/// The Scene view's present place and aim.
CameraPose poseOfView(const Viewport& viewport);

/// The commands for cameras, keys and shots.
void fillCameraMenu(QMenu* menu, Workbench& bench, Viewport& viewport);

} // namespace populace
