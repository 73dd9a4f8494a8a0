#pragma once

#include "replay/take.h"
#include "shell/file_dialogs.h"
#include "shell/output_dialog.h"

class QStatusBar;

namespace populace {

class Studio;
struct CameraPose;
struct Workbench;

/// Asks for a file, and exports the studio's trimmed clip on the character that is chosen there, or
/// else on the stock body.
void exportClip(const Document& document, Studio& studio, FileDialogs& files);

/// A take with a project's present cameras, shots and fixes, which do not change its run.
Take withFilmOf(Take take, const Project& project);

/// Asks how, and exports or renders the last take in a child process. With none it is a new run.
/// `view` is the Scene view's.
void writeRun(OutputDialog::Purpose purpose, Workbench& bench, const CameraPose& view,
              FileDialogs& files, QWidget* window);

/// Puts a button beside the status bar's message, until that changes. It opens a film, or the
/// folder of any other file.
void offerToOpen(const QString& file, QStatusBar& bar);

} // namespace populace
