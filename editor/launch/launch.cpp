#include "launch/launch.h"

#include "core/outputs.h"
#include "core/text.h"
#include "core/version.h"
#include "help/language_choice.h"
#include "scene/png_file.h"
#include "sim/kernels/instruction_set.h"

#include <QApplication>
#include <QMessageBox>

#include <unistd.h>

#include <cstdio>

namespace populace::launch {
namespace {

/// Needs no display, so that `--help` works anywhere. If it returns an exit status, the program
/// should exit with it.
std::variant<LaunchOptions, ExitStatus> parseArguments(const QStringList& arguments,
                                                       const Program& program) {
    const QCommandLineOption screenshot(
        "screenshot", "Save the whole window as a PNG file, and exit.", "OUT.png");
    const QCommandLineOption play("play", program.playHelp, "SECONDS");
    const QCommandLineOption help({"h", "help"}, "Print this, and exit.");
    const QCommandLineOption version("version", "Print the version, and exit.");
    QCommandLineParser parser;
    parser.setApplicationDescription(program.description);
    parser.addPositionalArgument(program.input, program.inputHelp, '[' + program.input + ']');
    parser.addOptions(QList{screenshot, play} + program.options + QList{help, version});
    const auto refuse = [](const QString& reason) {
        report({error(reason.toStdString() + " See --help.")});
        return UsageError;
    };
    if (!parser.parse(arguments)) {
        return refuse(parser.errorText());
    }
    if (parser.isSet(help) || parser.isSet(version)) {
        const std::string text = parser.isSet(help)
                                     ? parser.helpText().toStdString()
                                     : program.name + (' ' + std::string(productVersion())) + '\n';
        std::fputs(text.c_str(), stdout);
        const Status printed = flushStandardOutput();
        report(printed.diagnostics());
        return printed ? Succeeded : BadInput;
    }
    LaunchOptions call{parser.positionalArguments().value(0).toStdString(),
                       parser.value(screenshot), parseNumber(parser.value(play).toStdString())};
    for (const QCommandLineOption& option : program.options) {
        if (parser.isSet(option)) {
            call.options[option.names().front()] = parser.value(option);
        }
    }
    if (parser.positionalArguments().size() > 1) {
        return refuse("Name one world only.");
    }
    if (parser.isSet(play) && !(call.play >= 0 && call.play <= 1e6)) {
        return refuse("--play takes a number of seconds.");
    }
    if (const QString validate = program.validate(call); !validate.isEmpty()) {
        return refuse(validate);
    }
    if (const Status safe = checkOutputs({{call.screenshot.toStdString(), ".png"}}); !safe) {
        report(safe.diagnostics());
        return BadInput;
    }
    return call;
}

} // namespace

void report(const Diagnostics& diagnostics) {
    std::fputs(toText(diagnostics).c_str(), stderr);
}

ExitStatus LaunchOptions::fail(const Diagnostics& reasons) const {
    report(reasons);
    if (screenshot.isEmpty() && isatty(STDERR_FILENO) == 0) {
        QMessageBox box(
            QMessageBox::Critical, "Populace",
            withSeveritiesTranslated(QString::fromStdString(toText(reasons))).left(2000));
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
    return BadInput;
}

ExitStatus saveScreenshot(QWidget& window, const LaunchOptions& call) {
    const Status saved = savePng(window.grab().toImage(), call.screenshot);
    report(saved.diagnostics());
    return saved ? Succeeded : BadInput;
}

int main(int argc, char** argv, const Program& program) {
    auto parsed = [&] {
        const QCoreApplication forArguments(argc, argv);
        return parseArguments(QCoreApplication::arguments(), program);
    }();
    if (const auto* status = std::get_if<ExitStatus>(&parsed)) {
        return *status;
    }
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        report({error(
            "there is no display; to take a screenshot without one, run this under xvfb-run")});
        return BadInput;
    }
    prepareGraphics();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Populace");
    installLanguage();
    LaunchOptions& call = std::get<LaunchOptions>(parsed);
    const auto graphics = probeGraphics();
    const Status capped = capInstructionSet(qgetenv("POPULACE_SIMD").toStdString());
    if (!graphics || !capped) {
        return call.fail(graphics ? capped.diagnostics() : graphics.diagnostics());
    }
    call.graphics = *graphics;
    return program.run(call);
}

} // namespace populace::launch
