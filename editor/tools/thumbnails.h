#pragma once

#include "tools/stagehand.h"

namespace populace {

/// A square picture of an asset: a model or a character as it looks, a clip as a stock body in the
/// middle of it, and a sound as its wave. Null if its file is missing.
QImage thumbnailOf(const Document& document, SceneSync& sceneSync, Handle asset, int pixels);

} // namespace populace
