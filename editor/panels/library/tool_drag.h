#pragma once

class QMimeData;
class QPixmap;
class QWidget;

// Drag and drop of a preset or an asset. It is placed by the same tool that a click on it
// activates.

namespace populace {

class Toolbox;

/// Runs a drag for the active tool. The drop is its first click.
void dragTool(QWidget& source, const QPixmap& picture, Toolbox& toolbox);

void markAsTool(QMimeData& dragged);
bool isTool(const QMimeData& dragged);

} // namespace populace
