#pragma once

#include "asset/asset.h"
#include "core/result.h"

#include <string_view>

namespace populace::sounds {

/// The mean of a file's channels, at the file's own rate.
Result<Sound> decode(std::string_view bytes);

} // namespace populace::sounds
