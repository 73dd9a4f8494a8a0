#include "core/version.h"
#include "help/language_choice.h"
#include "replay/take_file.h"
#include "scene/graphics.h"
#include "shell/main_window.h"
#include "shell/preferences.h"
#include "sim/kernels/instruction_set.h"
#include "storage/project_files.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

#include <unistd.h>

#include <cstdio>

namespace populace {
namespace {

enum ExitStatus { Succeeded = 0, WrongInput = 1, WrongCall = 2 };

struct Call {
    std::string world;
    QString screenshot;
    std::optional<double> play;
};

void report(const Diagnostics& diagnostics) {
    std::fputs(toText(diagnostics).c_str(), stderr);
}

/// It needs no display, so that `--help` works anywhere. An exit status means "stop here".
std::variant<Call, ExitStatus> understand(const QStringList& arguments) {
    const QCommandLineOption screenshot(
        "screenshot", "Save the whole window as a PNG file, and exit.", "OUT.png");
    const QCommandLineOption play("play", "Press Play; with --screenshot, for this long first.",
                                  "SECONDS");
    const QCommandLineOption help({"h", "help"}, "Print this, and exit.");
    const QCommandLineOption version("version", "Print the version, and exit.");
    QCommandLineParser parser;
    parser.setApplicationDescription("The editor for Populace worlds.");
    parser.addPositionalArgument("WORLD", "A YAML file, a folder that holds world.yaml, or a take.",
                                 "[WORLD]");
    parser.addOptions({screenshot, play, help, version});
    const auto refuse = [](const QString& reason) {
        report({error(reason.toStdString() + " See --help.")});
        return WrongCall;
    };
    if (!parser.parse(arguments)) {
        return refuse(parser.errorText());
    }
    if (parser.isSet(help) || parser.isSet(version)) {
        const std::string text = parser.isSet(help)
                                     ? parser.helpText().toStdString()
                                     : "populace-editor " + std::string(productVersion()) + "\n";
        std::fputs(text.c_str(), stdout);
        return Succeeded;
    }
    Call call{parser.positionalArguments().value(0).toStdString(), parser.value(screenshot),
              parseNumber(parser.value(play).toStdString())};
    if (parser.positionalArguments().size() > 1) {
        return refuse("Name one world only.");
    }
    if (parser.isSet(play) && !(call.play >= 0 && call.play <= 1e6)) {
        return refuse("--play takes a number of seconds.");
    }
    return call;
}

ExitStatus takeScreenshot(MainWindow& window, const Call& call) {
    const PlaySession* session = window.session();
    while (session != nullptr &&
           !(session->underWay() && (session->paused() || session->seconds() >= call.play))) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        session = window.session();
    }
    while (!window.document().keeper().settled()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
    window.viewport().setQuality(highQuality);
    if (!window.grab().save(call.screenshot, "PNG")) {
        report(inFile({error("cannot write the screenshot; check that its folder exists")},
                      call.screenshot.toStdString()));
        return WrongInput;
    }
    return Succeeded;
}

int edit(const Call& call) {
    const auto fail = [&](const Diagnostics& reasons) {
        report(reasons);
        if (call.screenshot.isEmpty() && isatty(STDERR_FILENO) == 0) {
            QMessageBox box(
                QMessageBox::Critical, "Populace",
                withSeveritiesTranslated(QString::fromStdString(toText(reasons))).left(2000));
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
        return WrongInput;
    };
    const auto graphics = probeGraphics();
    const Status capped = capInstructionSet(qgetenv("POPULACE_SIMD").toStdString());
    if (!graphics || !capped) {
        return fail(graphics ? capped.diagnostics() : graphics.diagnostics());
    }
    Plugins plugins;
    report(plugins.loadShipped());
    const bool take = call.world.ends_with(".take");
    if (const auto readable = take ? loadTake(call.world, plugins.catalogue()) : Take();
        !readable) {
        return fail(readable.diagnostics());
    }
    auto project = call.world.empty() || take
                       ? Result<Project>(Project())
                       : loadProject(std::filesystem::absolute(call.world), plugins.catalogue());
    const Diagnostics diagnostics = project.diagnostics();
    if (!project) {
        return fail(diagnostics);
    }
    report(diagnostics);

    MainWindow window(plugins, graphics->software);
    window.open(*std::move(project), diagnostics);
    if (call.screenshot.isEmpty()) {
        preferences::restoreLayout(window);
        if (preferences::dark()) {
            preferences::setDark(true);
        }
        QTimer::singleShot(0, &window, &MainWindow::offerRecovery);
    }
    window.show();
    if (take) {
        window.openTake(QString::fromStdString(call.world));
    } else if (call.world.empty() && !call.play) {
        window.welcome();
    }
    if (call.play) {
        QApplication::processEvents();
        window.play();
    }
    return call.screenshot.isEmpty() ? QApplication::exec() : takeScreenshot(window, call);
}

} // namespace
} // namespace populace

int main(int argc, char** argv) {
    using namespace populace;
    const auto call = [&] {
        const QCoreApplication forArguments(argc, argv);
        return understand(QCoreApplication::arguments());
    }();
    if (const auto* status = std::get_if<ExitStatus>(&call)) {
        return *status;
    }
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        report({error(
            "there is no display; to take a screenshot without one, run this under xvfb-run")});
        return WrongInput;
    }
    prepareGraphics();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Populace");
    installLanguage();
    return edit(std::get<Call>(call));
}
