#pragma once

#include "film/film_settings.h"

#include <QCommandLineParser>

namespace populace {

void addRenderOptions(QCommandLineParser& parser);

/// Checks all that can be checked before the world is read.
Status checkRenderArguments(const QCommandLineParser& parser);

/// From arguments that have passed that check.
Result<FilmSettings> filmSettingsOf(const QCommandLineParser& parser, const Take& take);

} // namespace populace
