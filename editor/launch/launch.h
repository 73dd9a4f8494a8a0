#pragma once

#include "scene/graphics.h"

#include <QCommandLineParser>

#include <functional>

class QWidget;

// What the programs that have windows do alike, from their arguments to their exit status.

namespace populace::launch {

enum ExitStatus { Succeeded = 0, BadInput = 1, UsageError = 2 };

struct LaunchOptions {
    std::string input; ///< What to open.
    QString screenshot;
    std::optional<double> play;
    QMap<QString, QString> options; ///< Those of the program's own that were given.
    GraphicsInfo graphics;

    /// Reports why the program cannot go on, in a box too if there is no terminal to read.
    ExitStatus fail(const Diagnostics& reasons) const;
};

struct Program {
    const char* name = "";
    QString description;
    QString input;
    QString inputHelp;
    QString playHelp;
    QList<QCommandLineOption> options;
    /// What is wrong with its own options, or nothing.
    std::function<QString(const LaunchOptions&)> validate = [](const LaunchOptions&) {
        return QString();
    };
    /// Is called once there is an application that can draw.
    std::function<int(const LaunchOptions&)> run;
};

int main(int argc, char** argv, const Program& program);

void report(const Diagnostics& diagnostics);
ExitStatus saveScreenshot(QWidget& window, const LaunchOptions& call);

} // namespace populace::launch
