#pragma once

#include "document/document.h"

namespace populace {

/// Whether any selected prop has no forces yet.
bool canMakePhysical(const Document& document);

/// Gives each such prop a mass by its size, weight, a solid surface and friction, in one step.
void makePhysical(Document& document);

} // namespace populace
