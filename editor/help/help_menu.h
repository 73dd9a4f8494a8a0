#pragma once

#include <QString>

#include <functional>

class QMenu;
class QWidget;

namespace populace {

/// The manual and the choice of language. `pageNow` names the page that F1 opens.
QMenu* helpMenu(QWidget* window, std::function<QString()> pageNow);

} // namespace populace
