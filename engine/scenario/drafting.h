#pragma once

#include "replay/annals.h"
#include "scenario/scenario.h"

namespace populace {

/// The start of a test, from a take: its visitors as keys, and sentences for the reactions and the
/// performances in it. Keys are not quite the commands that were given, so it is played, and only
/// the sentences that hold are kept. `agent`, if it is one, gets sentences of its own first.
Result<ScenarioText> draftScenario(const Take& take, const EventLog& eventLog,
                                   const Plugins& plugins, const std::string& agent);

} // namespace populace
