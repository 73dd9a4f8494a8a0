#pragma once

#include "tools/cutting_room.h"

namespace populace {

/// What was guessed of the clip's file and how well it fitted, in two lines; or why it did not.
QString clipSummary(const ClipEditSession::OpenClip& openClip);

} // namespace populace
