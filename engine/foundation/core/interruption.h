#pragma once

// Lets a long command finish its files after Ctrl+C.

namespace populace {

/// From now on the first SIGINT, SIGTERM or SIGHUP is only noted. A second ends the program.
void deferInterruption();
bool wasInterrupted();

/// Ends the program by the signal that was noted, so that a shell stops its script too.
[[noreturn]] void exitAsInterrupted();

} // namespace populace
