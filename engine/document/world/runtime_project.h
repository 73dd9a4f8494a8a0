#pragma once

#include "schema/catalogue.h"
#include "world/project.h"

namespace populace {

/// The world without its author's comments, including those in texts of forces.
World withoutComments(const World& world, const Catalogue& catalogue);

/// Only what is needed to run and show a project, for sending to others. It has no comments, no
/// names of source files, and no asset that nothing refers to unless it is offered as an avatar.
/// Each asset that stays keeps its licence.
Project runtimeProjectOf(const Project& project, const Catalogue& catalogue);

/// An asset without the names of the files that it was made from.
Asset withoutSourceNames(Asset asset);

} // namespace populace
