#pragma once

#include "scenario/drafting.h"

#include <QString>

class QWidget;

namespace populace {

/// Lets the user name a drafted test and edit its sentences, and saves it under `tests` beside the
/// world. Returns its file, or an empty string if the user cancelled.
QString askAndSaveTest(ScenarioText draft, const std::filesystem::path& world, QWidget* parent);

} // namespace populace
