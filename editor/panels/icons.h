#pragma once

#include <QIcon>

namespace populace {

/// A vector icon in the current theme's colours. Names are those of the commands. The icon is null
/// for a name that has no drawing.
QIcon iconNamed(const QString& name);

} // namespace populace
