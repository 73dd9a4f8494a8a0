#pragma once

#include "document/edit_target.h"
#include "world/project.h"

#include <QStringList>

// What makes sense for a selection, beyond what its schema says.

namespace populace {

/// False if another of the target's values leaves this property with nothing to do.
bool hasEffect(const Property& property, const EditTarget& editTarget);

/// Of the first `most` ids that a reference at a path could name, those that would work there.
QStringList sensibleIdsFor(const Property& property, const PropertyPath& path,
                           const Project& project, const EditTarget& editTarget, qsizetype most);

} // namespace populace
