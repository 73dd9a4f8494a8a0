#pragma once

#include "document/document.h"
#include "replay/event_log.h"
#include "world/original_ids.h"

#include <functional>

// An event log names inhabitants by the ids that they had during its take.

namespace populace {

/// Gives the inhabitants in a log their ids in `world`. `logged` is of the world that was played.
void renameInEventLog(EventLog& eventLog, const OriginalIds& logged, const World& world);

/// Calls `handler` after each rename in the document, with the ids from before it, for as long as
/// `context` lives.
void watchRenames(const Document& document, const QObject& context,
                  std::function<void(const OriginalIds&)> handler);

} // namespace populace
