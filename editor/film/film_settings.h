#pragma once

#include "playback/shown_run.h"

#include <QSize>

namespace populace {

/// What to render, and where to.
struct FilmSettings {
    /// Its frames are those before `range.to`.
    FrameTimes range;
    std::size_t firstFrame = 0;
    std::size_t endFrame = 0; ///< After the last that is rendered.
    /// With none, the world's shots say which camera is on.
    std::optional<std::string> camera;
    QSize size;
    bool clearBackground = false;
    ShownRun::Fixes fixes = ShownRun::Fixes::Applied;
    // Each of these files may be empty. In the name of a PNG file, `#`s stand for the frame.
    std::string movie;
    std::string pictures;
    std::string depths;
    std::string ids;
    std::string sound;
};

} // namespace populace
