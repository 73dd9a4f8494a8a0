#pragma once

#include <QString>

#include <functional>

class QMenu;
class QWidget;

namespace populace {

/// The Help menu, with the manual and the choice of language. `currentPage` names the page that F1
/// opens.
QMenu* helpMenu(QWidget* window, std::function<QString()> currentPage);

} // namespace populace
