#pragma once

#include <QString>

namespace populace {

/// The manual's page on the panel that is being worked in.
QString pageForFocus();

} // namespace populace
