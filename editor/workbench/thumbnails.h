#pragma once

#include "workbench/scene_sync.h"

namespace populace {

/// A square thumbnail of an asset: a model or a character as it looks, a clip as a stock body
/// partway through it, and a sound as its waveform. Null if its file is missing.
QImage thumbnailOf(const Document& document, SceneSync& sceneSync, Handle asset, int pixels);

} // namespace populace
