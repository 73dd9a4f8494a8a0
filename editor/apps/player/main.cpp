#include "core/language.h"
#include "launch/background_tasks.h"
#include "launch/launch.h"
#include "player/avatar_dialog.h"
#include "player/player_window.h"
#include "retarget/clip_meter.h"
#include "sim/phases/path_planning.h"
#include "sim/setup/instantiate.h"
#include "sim/state.h"
#include "sim/visitors/input_validation.h"
#include "storage/project_files.h"

#include <QApplication>
#include <QInputDialog>

namespace populace {
namespace {

using Stage = net::VisitStatus::Stage;

double numericOption(const launch::LaunchOptions& call, const char* option) {
    return parseNumber(call.options.value(option, "0").toStdString()).value_or(-1);
}

QString validateArguments(const launch::LaunchOptions& call) {
    const double loss = numericOption(call, "loss");
    const double latency = numericOption(call, "latency");
    if (loss < 0 || loss > 0.9 || latency < 0 || latency > 1500) {
        return "--loss takes a fraction from 0 to 0.9, and --latency up to 1500 milliseconds.";
    }
    if (!isPlainLine(call.options.value("name", "any").toStdString(), maxNameBytes)) {
        return QString("--name takes one line of plain text, of at most %1 bytes.")
            .arg(maxNameBytes);
    }
    return call.input.empty() && !call.screenshot.isEmpty() ? "Name a world or an invite." : "";
}

using Destination = std::variant<net::SharedLoadedWorld, net::ConnectOptions>;

Result<Destination> loadLocalWorld(const std::string& path, const Plugins& plugins,
                                   const ProgressReport& progress) {
    auto project = loadProject(path, plugins.catalogue());
    auto state = project ? instantiate(*project, plugins) : project.diagnostics();
    if (!state) {
        return state.diagnostics();
    }
    Navigation navigation;
    prepareNavigation(navigation, *state, progress);
    const Diagnostics warnings = project.diagnostics();
    return {std::make_shared<const net::LoadedWorld>(net::LoadedWorld{
                {}, *std::move(project), std::make_shared<const State>(*std::move(state))}),
            warnings};
}

Result<Destination> resolveDestination(const std::string& subject,
                                       const launch::LaunchOptions& call,
                                       const PlayerProfile& playerProfile, const Plugins& plugins) {
    if (net::looksLikeInvite(subject)) {
        const auto invite = net::parseInvite(subject);
        const auto identity = invite ? playerProfile.identity() : invite.diagnostics();
        const net::NetworkSimulation networkSimulation{
            numericOption(call, "loss"),
            std::chrono::milliseconds(qRound(numericOption(call, "latency")))};
        return identity
                   ? Result<Destination>(net::ConnectOptions{*invite, *identity, networkSimulation})
                   : identity.diagnostics();
    }
    auto loaded = BackgroundTasks(nullptr).run(
        PlayerWindow::tr("Preparing the world…"),
        [&](const BackgroundTasks::ProgressCallback& progress) {
            return loadLocalWorld(subject, plugins, progress);
        },
        BackgroundTasks::Cancellable::No);
    return *std::move(loaded);
}

int takePlayerScreenshot(PlayerWindow& window, const PlayerSession& playerSession,
                         const launch::LaunchOptions& call) {
    QElapsedTimer played;
    QElapsedTimer waited;
    for (waited.start(); !played.isValid() ||
                         static_cast<double>(played.elapsed()) < 1000 * call.play.value_or(0);) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        const net::VisitStatus& standing = playerSession.status();
        if (standing.stage == Stage::Over) {
            return call.fail({error(standing.fault)});
        }
        if (standing.stage == Stage::Unpublished && waited.hasExpired(4000)) {
            return call.fail({error(say("nothing is published on this server yet"))});
        }
        if (playerSession.isRunning() && !played.isValid()) {
            played.start();
        }
    }
    window.view().setQuality(highQuality);
    return saveScreenshot(window, call);
}

int runPlayer(const launch::LaunchOptions& call) {
    Plugins plugins(&clipMeter());
    launch::report(plugins.loadShipped("behaviour"));
    const PlayerProfile playerProfile(call.options.value("profile"));
    const std::string subject =
        !call.input.empty()
            ? call.input
            : QInputDialog::getText(nullptr, PlayerWindow::tr("Visit a World"),
                                    PlayerWindow::tr("Paste an invite, or give a world's folder:"))
                  .trimmed()
                  .toStdString();
    if (subject.empty()) {
        return launch::Succeeded;
    }
    const auto destination = resolveDestination(subject, call, playerProfile, plugins);
    if (!destination) {
        return call.fail(destination.diagnostics());
    }
    launch::report(destination.diagnostics());
    const auto* local = std::get_if<net::SharedLoadedWorld>(&*destination);

    SceneRenderer sceneRenderer;
    AvatarChoice avatarChoice = playerProfile.avatarChoice();
    if (call.options.contains("name")) {
        avatarChoice.appearance.name = call.options["name"].toStdString();
    } else if (call.screenshot.isEmpty() && !call.play) {
        AvatarDialog dialog(avatarChoice, local != nullptr ? (*local)->project : Project(),
                            sceneRenderer, nullptr);
        if (dialog.exec() != QDialog::Accepted) {
            return launch::Succeeded;
        }
        avatarChoice = dialog.avatarChoice();
    }
    launch::report(playerProfile.setAvatarChoice(avatarChoice).diagnostics());

    PlayerSession playerSession =
        local != nullptr ? PlayerSession(*local, avatarChoice)
                         : PlayerSession(std::get<net::ConnectOptions>(*destination),
                                         playerProfile.cacheFolder(), plugins, avatarChoice);
    PlayerWindow window(playerSession, sceneRenderer, playerProfile, call.graphics.software);
    window.show();
    if (!call.screenshot.isEmpty()) {
        return takePlayerScreenshot(window, playerSession, call);
    }
    QApplication::exec();
    if (playerSession.status().stage == Stage::Over) {
        launch::report({error(playerSession.status().fault)});
        return launch::BadInput;
    }
    return launch::Succeeded;
}

} // namespace
} // namespace populace

int main(int argc, char** argv) {
    return populace::launch::main(
        argc, argv,
        {.name = "populace-player",
         .description = "Visits a Populace world, local or published.",
         .input = "WORLD|INVITE",
         .inputHelp = "A world's file or folder, an invite, or @FILE that holds one.",
         .playHelp = "Skip the dialogs; with --screenshot, play for this long first.",
         .options = {{"name", "Join under this name, and skip the dialog.", "NAME"},
                     {"profile", "Use another identity, with its own key, name and settings.",
                      "NAME"},
                     {"latency", "Simulate this much latency, each way.", "MS"},
                     {"loss", "Simulate this fraction of packet loss, each way.", "SHARE"}},
         .validate = populace::validateArguments,
         .run = populace::runPlayer});
}
