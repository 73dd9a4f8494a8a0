#include "launch/launch.h"
#include "replay/take_file.h"
#include "retarget/clip_meter.h"
#include "shell/main_window.h"
#include "shell/preferences.h"
#include "storage/project_files.h"

#include <QApplication>

namespace populace {
namespace {

int takeScreenshot(MainWindow& window, const launch::LaunchOptions& call) {
    const PlaySession* session = window.session();
    while (session != nullptr &&
           !(session->isRunning() && (session->paused() || session->seconds() >= call.play))) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        session = window.session();
    }
    while (!window.document().layoutUpdater().upToDate()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
    window.viewport().setQuality(highQuality);
    return saveScreenshot(window, call);
}

int runEditor(const launch::LaunchOptions& call) {
    const std::string& world = call.input;
    Plugins plugins(&clipMeter());
    launch::report(plugins.loadShipped());
    const bool take = world.ends_with(".take");
    if (const auto readable = take ? loadTake(world, plugins.catalogue()) : Take(); !readable) {
        return call.fail(readable.diagnostics());
    }
    auto project = world.empty() || take
                       ? Result<Project>(Project())
                       : loadProject(std::filesystem::absolute(world), plugins.catalogue());
    const Diagnostics diagnostics = project.diagnostics();
    if (!project) {
        return call.fail(diagnostics);
    }
    launch::report(diagnostics);

    MainWindow window(plugins, call.graphics.software);
    window.open(*std::move(project), diagnostics);
    if (call.screenshot.isEmpty()) {
        preferences::restoreLayout(window);
        QTimer::singleShot(0, &window, &MainWindow::offerRecovery);
    }
    window.show();
    if (take) {
        window.openTake(QString::fromStdString(world));
    } else if (world.empty() && !call.play) {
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
    return populace::launch::main(
        argc, argv,
        {.name = "populace-editor",
         .description = "The editor for Populace worlds.",
         .input = "WORLD",
         .inputHelp = "A YAML file, a folder that holds world.yaml, or a take.",
         .playHelp = "Press Play; with --screenshot, for this long first.",
         .run = populace::runEditor});
}
