#pragma once

#include "document/document.h"

// Copy and paste. A clipping is the text of a small world, so it can go between editors.

namespace populace {

/// The selected entities, with the species and the assets that they need. A population's member
/// becomes an agent of its own.
std::string serializeSelection(const Document& document);

/// Adds a clipping's entities a step aside from where they were,and selects them. One whose id is
/// taken gets a fresh id, but a species or an asset that is there already is used as it is.
Status paste(Document& document, const std::string& copied);

} // namespace populace
