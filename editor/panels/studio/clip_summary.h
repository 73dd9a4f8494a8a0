#pragma once

#include "workbench/clip_edit_session.h"

namespace populace {

/// Two lines on the clip's detected import settings and its retargeting quality, or else why
/// retargeting failed.
QString clipSummary(const ClipEditSession::OpenClip& openClip);

} // namespace populace
