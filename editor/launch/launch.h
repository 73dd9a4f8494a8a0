#pragma once

#include "scene/graphics.h"

#include <QCommandLineParser>

#include <functional>

class QWidget;

// What the programs that have windows do alike, from their arguments to their exit status.

namespace populace::launch {

enum ExitStatus { Succeeded = 0, WrongInput = 1, WrongCall = 2 };

struct Call {
    std::string subject; ///< What to open.
    QString screenshot;
    std::optional<double> play;
    QMap<QString, QString> options; ///< Those of the program's own that were given.
    Graphics graphics;

    /// Reports why the program cannot go on, in a box too if there is no terminal to read.
    ExitStatus fail(const Diagnostics& reasons) const;
};

struct Program {
    const char* name = "";
    QString description;
    QString subject;
    QString subjectHelp;
    QString playHelp;
    QList<QCommandLineOption> options;
    /// What is wrong with its own options, or nothing.
    std::function<QString(const Call&)> objection = [](const Call&) { return QString(); };
    /// Is called once there is an application that can draw.
    std::function<int(const Call&)> run;
};

int main(int argc, char** argv, const Program& program);

void report(const Diagnostics& diagnostics);
ExitStatus saveScreenshot(QWidget& window, const Call& call);

} // namespace populace::launch
