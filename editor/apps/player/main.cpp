#include "core/language.h"
#include "launch/launch.h"
#include "player/attire_dialog.h"
#include "player/player_window.h"
#include "sim/instantiate.h"
#include "sim/visitors/speech.h"
#include "storage/project_files.h"

#include <QApplication>
#include <QInputDialog>

namespace populace {
namespace {

using Stage = net::Standing::Stage;

double numberOf(const launch::Call& call, const char* option) {
    return parseNumber(call.options.value(option, "0").toStdString()).value_or(-1);
}

QString objectionTo(const launch::Call& call) {
    const double loss = numberOf(call, "loss");
    const double latency = numberOf(call, "latency");
    if (loss < 0 || loss > 0.9 || latency < 0 || latency > 1500) {
        return "--loss takes a share from 0 to 0.9, and --latency up to 1500 milliseconds.";
    }
    if (!isPlainLine(call.options.value("name", "any").toStdString(), longestName)) {
        return QString("--name takes one line of plain text, of at most %1 bytes.")
            .arg(longestName);
    }
    return call.subject.empty() && !call.screenshot.isEmpty() ? "Name a world or an invite." : "";
}

using Destination = std::variant<net::SharedPremises, net::Journey>;

Result<Destination> destinationOf(const std::string& subject, const launch::Call& call,
                                  const Persona& persona, const Plugins& plugins) {
    if (net::looksLikeInvite(subject)) {
        const auto invite = net::parseInvite(subject);
        const auto identity = invite ? persona.identity() : invite.diagnostics();
        const net::Spoilage spoilage{numberOf(call, "loss"),
                                     std::chrono::milliseconds(qRound(numberOf(call, "latency")))};
        return identity ? Result<Destination>(net::Journey{*invite, *identity, spoilage})
                        : identity.diagnostics();
    }
    auto project = loadProject(subject, plugins.catalogue());
    auto state = project ? instantiate(*project, plugins) : project.diagnostics();
    if (!state) {
        return state.diagnostics();
    }
    const Diagnostics warnings = project.diagnostics();
    return {std::make_shared<const net::Premises>(
                net::Premises{{}, *std::move(project), *std::move(state)}),
            warnings};
}

int takeScreenshot(PlayerWindow& window, const Outing& outing, const launch::Call& call) {
    QElapsedTimer played;
    QElapsedTimer waited;
    for (waited.start(); !played.isValid() ||
                         static_cast<double>(played.elapsed()) < 1000 * call.play.value_or(0);) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        const net::Standing& standing = outing.standing();
        if (standing.stage == Stage::Over) {
            return call.fail({error(standing.fault)});
        }
        if (standing.stage == Stage::Unpublished && waited.hasExpired(4000)) {
            return call.fail({error(say("nothing is published on this server yet"))});
        }
        if (outing.underWay() && !played.isValid()) {
            played.start();
        }
    }
    window.view().setQuality(highQuality);
    return saveScreenshot(window, call);
}

int visit(const launch::Call& call) {
    Plugins plugins;
    launch::report(plugins.loadShipped("behaviour"));
    const Persona persona(call.options.value("profile"));
    const std::string subject =
        !call.subject.empty()
            ? call.subject
            : QInputDialog::getText(nullptr, PlayerWindow::tr("Visit a World"),
                                    PlayerWindow::tr("Paste an invite, or give a world's folder:"))
                  .trimmed()
                  .toStdString();
    if (subject.empty()) {
        return launch::Succeeded;
    }
    const auto destination = destinationOf(subject, call, persona, plugins);
    if (!destination) {
        return call.fail(destination.diagnostics());
    }
    launch::report(destination.diagnostics());
    const auto* local = std::get_if<net::SharedPremises>(&*destination);

    Theatre theatre;
    Attire attire = persona.attire();
    if (call.options.contains("name")) {
        attire.guise.name = call.options["name"].toStdString();
    } else if (call.screenshot.isEmpty() && !call.play) {
        AttireDialog dialog(attire, local != nullptr ? (*local)->project : Project(), theatre,
                            nullptr);
        if (dialog.exec() != QDialog::Accepted) {
            return launch::Succeeded;
        }
        attire = dialog.attire();
    }
    launch::report(persona.setAttire(attire).diagnostics());

    Outing outing = local != nullptr ? Outing(*local, attire)
                                     : Outing(std::get<net::Journey>(*destination),
                                              persona.library(), plugins, attire);
    PlayerWindow window(outing, theatre, persona, call.graphics.software);
    window.show();
    if (!call.screenshot.isEmpty()) {
        return takeScreenshot(window, outing, call);
    }
    QApplication::exec();
    if (outing.standing().stage == Stage::Over) {
        launch::report({error(outing.standing().fault)});
        return launch::WrongInput;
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
         .subject = "WORLD|INVITE",
         .subjectHelp = "A world's file or folder, an invite, or @FILE that holds one.",
         .playHelp = "Ask nothing; with --screenshot, play for this long first.",
         .options = {{"name", "Come in under this name, and ask nothing.", "NAME"},
                     {"profile", "Use another identity, with its own key, name and settings.",
                      "NAME"},
                     {"latency", "Delay the link by so much, each way.", "MS"},
                     {"loss", "Lose this share of the link's datagrams, each way.", "SHARE"}},
         .objection = populace::objectionTo,
         .run = populace::visit});
}
