#pragma once

#include <string_view>

namespace populace::sounds {

/// Whether a WAV or Ogg file stops before its proper end. libsndfile measures these by what is
/// there, so a count of their samples would not show it.
bool isTruncated(std::string_view bytes);

} // namespace populace::sounds
