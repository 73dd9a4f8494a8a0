#pragma once

class QMainWindow;

namespace populace {

/// Asks for a few letters of any command in the window's menus, and runs the one chosen.
void runCommandPalette(QMainWindow& window);

} // namespace populace
