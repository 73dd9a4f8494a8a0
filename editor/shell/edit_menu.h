#pragma once

#include "document/document.h"

class QMenu;

namespace populace {

/// Adds undo, the clipboard, selecting, hiding and locking, each enabled only while it can act.
/// `showMessage` is told why a paste did nothing.
void fillEditMenu(QMenu* menu, Document& document,
                  const std::function<void(const QString&)>& showMessage);

} // namespace populace
