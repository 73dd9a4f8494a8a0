#pragma once

class QMenu;

namespace populace {

class Viewport;

/// Cameras, the inset, quality, statistics and sound.
void fillViewMenu(QMenu* menu, Viewport* viewport);

/// The visitor's gestures and faces. Each acts on the viewport's session.
void fillAvatarMenu(QMenu* menu, Viewport* viewport);

} // namespace populace
