#pragma once

class QMenu;

namespace populace {

class Viewport;

/// Cameras, the inset, quality, statistics and sound.
void fillViewMenu(QMenu* menu, Viewport* viewport);

} // namespace populace
