#pragma once

class QMenu;

namespace populace {

class Playhouse;
class Viewport;

/// Cameras, the inset, quality, statistics and sound.
void fillViewMenu(QMenu* menu, Viewport* viewport);

/// The visitor's gestures and faces, enabled in play.
void fillAvatarMenu(QMenu* menu, Playhouse& playhouse);

} // namespace populace
