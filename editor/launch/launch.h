#pragma once

#include "scene/graphics.h"

#include <QCommandLineParser>

#include <functional>

class QWidget;

// Start-up that the windowed programs share, from parsing arguments to the exit status.

namespace populace::launch {

enum ExitStatus { Succeeded = 0, BadInput = 1, UsageError = 2 };

struct LaunchOptions {
    std::string input; ///< What to open.
    QString screenshot;
    std::optional<double> play;
    QMap<QString, QString> options; ///< The program-specific options that were given.
    GraphicsInfo graphics;

    /// Reports a fatal error on stderr, and also in a message box if there is no terminal.
    ExitStatus fail(const Diagnostics& reasons) const;
};

struct Program {
    const char* name = "";
    QString description;
    QString input;
    QString inputHelp;
    QString playHelp;
    QList<QCommandLineOption> options;
    /// Returns what is wrong with the program-specific options, or an empty string.
    std::function<QString(const LaunchOptions&)> validate = [](const LaunchOptions&) {
        return QString();
    };
    /// Called once the application exists and can draw.
    std::function<int(const LaunchOptions&)> run;
};

int main(int argc, char** argv, const Program& program);

void report(const Diagnostics& diagnostics);
ExitStatus saveScreenshot(QWidget& window, const LaunchOptions& call);

} // namespace populace::launch
