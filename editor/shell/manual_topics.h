#pragma once

#include <QString>

namespace populace {

/// The manual's page for the panel that has keyboard focus.
QString pageForFocus();

} // namespace populace
