#include "shell/take_menu.h"

#include "core/file.h"
#include "document/names.h"
#include "operations/film_authoring.h"
#include "replay/replayed_take.h"
#include "replay/take_file.h"
#include "shell/actions.h"
#include "shell/exports.h"
#include "shell/test_dialog.h"
#include "storage/world_text.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QToolBar>

namespace populace {
namespace {

QString diagnosticsText(const Diagnostics& diagnostics) {
    return QString::fromStdString(toText(diagnostics)).trimmed();
}

} // namespace

TakeMenu::TakeMenu(Workbench& bench, FileDialogs& files, BackgroundTasks& backgroundTasks,
                   QToolBar& bar, QWidget* parent)
    : QMenu(tr("&Take"), parent), bench_(bench), files_(files), backgroundTasks_(backgroundTasks) {
    PlayController& playController = bench.playController;
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys,
                         const std::function<bool()>& can, const auto& slot) {
        return enableConditions_.emplace_back(addCommand(this, name, text, keys, slot), can).first;
    };
    const auto runs = [&] { return playController.isRunning(); };
    const auto recorded = [&] { return playController.hasTake(); };
    bar.addActions(
        {add("stepBack", tr("Step &Back"), tr("Shift+F7"), runs,
             [&] { playController.session()->seek(playController.session()->seekTarget() - 1); }),
         add(
             "resume", tr("Res&ume from Here"), tr("Shift+F6"),
             [&] { return playController.isRunning() && playController.session()->rewound(); },
             [&] { playController.resume(); }),
         add("retake", tr("&Retake"), tr("F10"), recorded,
             [this] { retake(bench_.playController.take().value().markedTick); }),
         add("bookmark", tr("Book&mark…"), tr("Ctrl+B"), runs, [this] { addBookmark(); })});
    addSeparator();
    addCommand(this, "openTake", tr("&Open a Take…"), {}, [this] {
        if (const QString file = QFileDialog::getOpenFileName(
                parentWidget(), tr("Open a take"), files_.folder(), tr("Takes (*.take)"));
            !file.isEmpty()) {
            open(file);
        }
    });
    add("saveTake", tr("&Save the Take…"), {}, recorded, [this] { save(); });
    add("exportEvents", tr("&Export Events…"), {}, recorded, [this] { exportEvents(); });
    add(
        "exportCounts", tr("Export &Counts…"), {},
        [&] {
            return playController.hasTake() && !bench.document.world().all(Kind::Counter).empty();
        },
        [this] { exportCounts(); });
    add(
        "fixFigure", tr("Fix This Figure"), {},
        [&] { return bench.document.selection().isInhabitant(); },
        [&document = bench.document] {
            selectFixOf(document, idOf(document.world(), document.selection()));
        });
    connect(&bench.document, &Document::changed, this, &TakeMenu::updateActions);
    connect(&bench.document, &Document::selectionChanged, this, &TakeMenu::updateActions);
    bar.addAction(add("summary", tr("Summar&y…"), {}, recorded, [this] { summarise(); }));
    addSeparator();
    add(
        "keepVisitor", tr("&Keep This Visitor"), {},
        [&] {
            return playController.hasTake() &&
                   (playController.session() == nullptr || playController.session()->hasAvatar());
        },
        [this] { keepVisitor(); });
    QMenu* dismissMenu = addMenu(tr("Remove Kept &Visitors"));
    dismissMenu->setObjectName("dismiss");
    connect(dismissMenu, &QMenu::aboutToShow, this,
            [this, dismissMenu] { fillDismissMenu(*dismissMenu); });
    bar.addAction(add("makeTest", tr("Make a &Test…"), {}, recorded, [this] { makeTest(); }));
    for (const auto signal : {&PlayController::playStateChanged, &PlayController::playbackChanged,
                              &PlayController::frameAdvanced}) {
        connect(&playController, signal, this, &TakeMenu::updateActions);
    }
    updateActions();
}

void TakeMenu::updateActions() {
    for (const auto& [action, can] : enableConditions_) {
        action->setEnabled(can());
    }
}

bool TakeMenu::isOfTheDocument(const Take& take) const {
    const Catalogue& catalogue = bench_.document.plugins().catalogue();
    return worldText(take.project->world, catalogue) ==
           worldText(bench_.document.world(), catalogue);
}

void TakeMenu::seek(Tick tick) {
    if (PlaySession* session = bench_.playController.session()) {
        session->seek(tick);
    } else {
        retake(tick);
    }
}

void TakeMenu::retake(Tick tick) {
    Take take = retakeOf(bench_.playController.take().value(), bench_.document.project());
    take.markedTick = tick;
    startReplay(take, PlayController::ReplayKind::Retake);
}

void TakeMenu::startReplay(const Take& take, PlayController::ReplayKind as) {
    auto replayed = backgroundTasks_.run(tr("Replaying the take…"),
                                         [take, &plugins = bench_.document.plugins()](
                                             const BackgroundTasks::ProgressCallback& report) {
                                             return populace::replayTake(take, plugins, report);
                                         });
    if (!replayed || !*replayed) {
        Q_EMIT messagePosted(replayed ? diagnosticsText(replayed->diagnostics())
                                      : tr("Cancelled."));
        return;
    }
    const std::optional<Tick> differs = (*replayed)->differsAt;
    const QString when = tr("tick %1 (%L2 s)")
                             .arg(differs.value_or(0))
                             .arg(secondsAt(differs.value_or(0)), 0, 'f', 2);
    bench_.playController.startReplay(**std::move(replayed), as);
    Q_EMIT replayStarted();
    if (as == PlayController::ReplayKind::Retake) {
        Q_EMIT messagePosted(
            differs ? tr("The retake differs from %1. Ghosts show the old paths.").arg(when)
                    : tr("The retake is identical."));
    } else if (differs) {
        files_.showError(tr("This take replays differently here, from %1.").arg(when),
                         tr("It was recorded with another version, or other plugins."));
    }
}

void TakeMenu::open(const QString& file) {
    const auto take = backgroundTasks_.run(
        tr("Opening %1…").arg(file),
        [path = file.toStdString(), &catalogue = bench_.document.plugins().catalogue()] {
            return loadTake(path, catalogue);
        });
    if (take && !take->diagnostics().empty()) {
        files_.showError(*take ? tr("The take is incomplete.")
                               : tr("The take could not be opened."),
                         diagnosticsText(take->diagnostics()));
    }
    if (!take || !*take) {
        return;
    }
    if (!isOfTheDocument(**take)) {
        if (!files_.confirmDiscard()) {
            return;
        }
        bench_.document.replace(*(*take)->project);
    }
    startReplay(**take, PlayController::ReplayKind::Take);
}

void TakeMenu::addBookmark() {
    bench_.playController.session()->setPaused(true);
    const QString words =
        QInputDialog::getText(parentWidget(), tr("Bookmark"), tr("Bookmark text:")).trimmed();
    if (!words.isEmpty()) {
        bench_.playController.session()->addBookmark(words.toStdString());
    }
}

void TakeMenu::save() {
    const Take take = withFilmOf(bench_.playController.take().value(), bench_.document.project());
    files_.saveBytes(tr("Save the take"), tr("Takes (*.take)"), "play.take",
                     [&] { return encodeTake(take, bench_.document.plugins().catalogue()); });
}

void TakeMenu::exportEvents() {
    files_.saveBytes(
        tr("Export the events"), tr("Tables (*.csv)"), "events.csv",
        [incidents = bench_.playController.eventLog().logEvents] { return csvOf(incidents); });
}

void TakeMenu::exportCounts() {
    const PlayController& playController = bench_.playController;
    files_.saveBytes(
        tr("Export the counts"), tr("Tables (*.csv)"), "counts.csv",
        [counts = playController.eventLog().counts, world = bench_.document.world(),
         length = playController.take().value().length()] { return csvOf(counts, world, length); });
}

void TakeMenu::summarise() {
    QStringList lines;
    for (const std::string& line : summaryOf(bench_.playController.eventLog().logEvents)) {
        lines << withNames(line);
    }
    QMessageBox box(QMessageBox::Information, tr("Summary of the take"), lines.join("\n\n"),
                    QMessageBox::Ok, parentWidget());
    box.setTextFormat(Qt::PlainText);
    if (std::ranges::count(bench_.playController.eventLog().logEvents,
                           LogEvent::Kind::FeelingChanged, &LogEvent::kind) > 0) {
        connect(box.addButton(tr("Show Who Remembers"), QMessageBox::ActionRole),
                &QPushButton::clicked, this, &TakeMenu::memoryRequested);
    }
    box.setEscapeButton(QMessageBox::Ok);
    box.setDefaultButton(QMessageBox::Ok);
    box.exec();
}

void TakeMenu::keepVisitor() {
    const Take take = bench_.playController.take().value();
    const ScriptedVisitor script = scriptOf(take, bench_.playController.eventLog(), take.avatar);
    Q_EMIT messagePosted(
        script.keys.empty()
            ? tr("That take had no avatar.")
            : tr("%1 will repeat this walk in every play, until you remove it.")
                  .arg(QString::fromStdString(bench_.scriptedVisitors.add(script, "visitor"))));
}

void TakeMenu::fillDismissMenu(QMenu& menu) {
    menu.clear();
    for (const ScriptedVisitor& visitor : bench_.scriptedVisitors.visit().visitors) {
        menu.addAction(QString::fromStdString(visitor.id).replace('&', "&&"), this,
                       [this, id = visitor.id] { bench_.scriptedVisitors.removeVisitor(id); });
    }
    const bool any = !menu.isEmpty();
    menu.addAction(any ? tr("All of Them") : tr("There are no kept visitors or stand-ins"), this,
                   [this] { bench_.scriptedVisitors.removeVisitor({}); })
        ->setEnabled(any);
}

void TakeMenu::makeTest() {
    const Document& document = bench_.document;
    if (PlaySession* session = bench_.playController.session()) {
        session->setPaused(true);
    }
    if ((document.modified() || document.project().file.empty()) && !files_.save()) {
        return;
    }
    const auto draft = backgroundTasks_.run(
        tr("Replaying the visit as a test…"),
        [take = retakeOf(bench_.playController.take().value(), document.project()),
         eventLog = bench_.playController.eventLog(),
         agent = idOf(document.world(), document.selection()),
         &plugins = document.plugins()] { return draftScenario(take, eventLog, plugins, agent); });
    if (draft && !*draft) {
        files_.showError(tr("No test can be made of this take."),
                         diagnosticsText(draft->diagnostics()));
    } else if (const QString file =
                   draft ? askAndSaveTest(**draft, document.project().file, parentWidget())
                         : QString();
               !file.isEmpty()) {
        Q_EMIT testMade(file);
    }
}

} // namespace populace
