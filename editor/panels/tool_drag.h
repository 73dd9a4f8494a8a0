#pragma once

class QListWidget;
class QMimeData;

// Drag and drop of a preset or an asset. It is placed by the same tool that a click on it
// activates.

namespace populace {

class Toolbox;

/// Runs a drag for the active tool, with the icon of the list's current item, and then deactivates
/// the tool.
void dragTool(QListWidget& list, Toolbox& toolbox);

void markAsTool(QMimeData& dragged);
bool isTool(const QMimeData& dragged);

} // namespace populace
