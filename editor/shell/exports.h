#pragma once

#include "shell/file_dialogs.h"
#include "workbench/play_controller.h"

namespace populace {

class Studio;

/// Asks for a file, and exports the studio's trimmed clip on the character that is chosen there, or
/// else on the stock body.
void exportClip(const Document& document, Studio& studio, FileDialogs& files);

/// Asks for a name, and saves a view as numbered PNG files at 30 frames a second: the studio's view
/// over its clip, and any other from the current tick of a take to its end.
void saveImages(QWidget& view, Studio& studio, PlayController& playController, FileDialogs& files);

} // namespace populace
