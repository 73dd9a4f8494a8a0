#pragma once

#include <QIcon>

// Drawn in colours that show in both themes.

namespace populace {

QIcon playIcon();
QIcon pauseIcon();
QIcon stopIcon();

} // namespace populace
