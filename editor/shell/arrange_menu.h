#pragma once

#include "document/document.h"

class QMenu;
class QWidget;

namespace populace {

/// Adds aligning, distributing, arrays and dropping, each enabled only while it can act.
void fillArrangeMenu(QMenu* menu, Document& document, QWidget* window);

} // namespace populace
