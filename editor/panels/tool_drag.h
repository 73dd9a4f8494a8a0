#pragma once

class QListWidget;
class QMimeData;

// A preset or an asset that is dragged from its list is placed by the tool that a click takes up.

namespace populace {

class Toolbox;

/// Drags the tool in hand under the picture of the list's current item, and then puts it down.
void dragTool(QListWidget& list, Toolbox& toolbox);

void markAsTool(QMimeData& dragged);
bool isTool(const QMimeData& dragged);

} // namespace populace
