#pragma once

#include "core/outputs.h"
#include "core/progress_bar.h"
#include "film/film_settings.h"

namespace populace {

/// A file's name, with a frame's number in place of its last run of `#`s.
std::string frameFileName(const std::string& pattern, std::size_t frame);

/// Every file that the settings name, for `checkOutputs`.
std::vector<Output> outputsOf(const FilmSettings& settings);

/// Renders the frames and saves them. If it is interrupted or fails, it leaves whole files only.
Status writeFilm(const RunSource::Script& script, const Plugins& plugins,
                 const FilmSettings& settings, ProgressBar& progress);

} // namespace populace
