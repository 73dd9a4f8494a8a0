#pragma once

#include "tick/frame.h"

#include <QImage>

namespace populace {

// Turn what the renderer gives for depths and ids into images to save.

/// 16 bits of grey, in centimetres. The sky, and whatever is further, is white.
QImage depthPassOf(const QImage& drawn);

/// Its text `ids` is a JSON object, from each id that is in it to the colour.
QImage idPassOf(QImage drawn, const Roster& roster);

} // namespace populace
