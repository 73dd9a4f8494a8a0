#pragma once

#include <QIcon>

#include "world/kinds.h"

namespace populace {

/// A vector icon in the current theme's colours. Names are those of the commands. The icon is null
/// for a name that has no drawing.
QIcon iconNamed(const QString& name);

/// In the colour of its family: people, scenery, street life, film or imported files.
QIcon iconOfKind(Kind kind);

} // namespace populace
