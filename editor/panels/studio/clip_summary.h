#pragma once

#include "workbench/clip_edit_session.h"

namespace populace {

/// Such as "+Y".
QString nearestAxisName(const Vec3& axisVector);
/// Guesses a file's unit from the length of a leg.
QString unitOf(float legLength);

/// Two lines on the clip's detected import settings and its retargeting quality, or else why
/// retargeting failed. `played` is the error as it plays with its present settings.
QString clipSummary(const ClipEditSession::OpenClip& openClip, const FitError& played);

} // namespace populace
