#pragma once

#include "core/result.h"

#include <QImage>

namespace populace {

/// Saves atomically, and replaces nothing but another PNG file.
Status savePng(const QImage& image, const QString& file);

} // namespace populace
