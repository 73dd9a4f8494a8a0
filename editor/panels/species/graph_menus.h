#pragma once

#include "document/document.h"

class QMenu;

namespace populace {

/// Fills the menu of an arrow: the feelings that one node could have toward another, and for two
/// species also inheritance.
void fillArrowMenu(QMenu& menu, Document& document, const std::string& from, const std::string& to);

/// What can be done with a species.
void fillSpeciesMenu(QMenu& menu, Document& document, const std::string& species);

} // namespace populace
