#pragma once

#include "asset/asset.h"
#include "core/result.h"

#include <string_view>

namespace populace::sounds {

/// Decodes a sound file to mono, as the mean of its channels, at the file's own sample rate.
Result<Sound> decode(std::string_view bytes);

} // namespace populace::sounds
