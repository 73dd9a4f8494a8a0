#pragma once

#include <QIcon>

namespace populace {

/// A line drawing in the colours of whichever theme is on. Names are those of the commands. It is
/// null for one that has no drawing.
QIcon iconNamed(const QString& name);

} // namespace populace
