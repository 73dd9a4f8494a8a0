#pragma once

#include "replay/event_log.h"
#include "scenario/scenario.h"

namespace populace {

/// Drafts a test from a take: its visitors as keys, and sentences for the reactions and the
/// performances in it. Keys only approximate the recorded commands, so the draft is run, and only
/// the sentences that hold are kept. If `agent` names one, its sentences come first.
Result<ScenarioText> draftScenario(const Take& take, const EventLog& eventLog,
                                   const Plugins& plugins, const std::string& agent);

} // namespace populace
