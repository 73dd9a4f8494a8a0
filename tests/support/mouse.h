#pragma once

#include <QCoreApplication>
#include <QProcess>

namespace populace::test {

/// Moves the display's real pointer to the right, ten pixels at a time. Events are handled only
/// after every hundred pixels, as at a low frame rate. Returns false if xdotool fails.
inline bool sweepMouse(int pixels) {
    QStringList steps;
    for (int step = 0; step < 10; ++step) {
        steps << "mousemove_relative" << "10" << "0";
    }
    for (int moved = 0; moved < pixels; moved += 100) {
        if (QProcess::execute("xdotool", steps) != 0) {
            return false;
        }
        QCoreApplication::processEvents();
    }
    return true;
}

} // namespace populace::test
