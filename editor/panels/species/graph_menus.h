#pragma once

#include "document/document.h"

class QMenu;

namespace populace {

/// The feelings that one could have toward another, and for two species kinship too.
void fillArrowMenu(QMenu& menu, Document& document, const std::string& from, const std::string& to);

/// What can be done with a species.
void fillSpeciesMenu(QMenu& menu, Document& document, const std::string& species);

} // namespace populace
