#include "shell/exports.h"

#include "bake/target_body.h"
#include "document/qt_text.h"
#include "operations/film_authoring.h"
#include "panels/studio/studio.h"
#include "retarget/loop.h"
#include "shell/output_job.h"
#include "workbench/workbench.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QPushButton>
#include <QStatusBar>

namespace populace {
namespace {

Result<BakedFigure> bakeClipOnBody(const ClipEditSession::OpenClip& openClip,
                                   const TargetBody& body) {
    const Result<Fit> fit = fitEntry(*openClip.asset, openClip.entry, body.bones());
    if (!fit) {
        return fit.diagnostics();
    }
    Clip clip = applyCut(fit->clip, openClip.entry);
    const ClipCut::RootMotion travel = openClip.entry.cut.travel;
    clip = travel == ClipCut::RootMotion::Followed || travel == ClipCut::RootMotion::Kept
               ? clip
               : withLoopBlend(withoutRootMotion(clip), openClip.entry.cut.seam);
    const Result<Clip> motion = motionOn(body, clip);
    if (!motion) {
        return motion.diagnostics();
    }
    BakedFigure figure = body.figure;
    figure.clip = *motion;
    return figure;
}

/// The take that is playing; else the last one, against the world as it is now; else an empty one.
Take takeToWrite(const PlayController& playController, const Project& project) {
    if (!playController.hasTake()) {
        return playController.blankTake();
    }
    Take take = playController.take().value();
    if (playController.session() == nullptr) {
        take = retakeOf(std::move(take), project);
        for (TickRecord& tickRecord : take.tickRecords) {
            tickRecord.checksum = 0;
        }
    }
    return take;
}

} // namespace

void exportClip(const Document& document, Studio& studio, FileDialogs& files) {
    const ClipEditSession::OpenClip openClip = *studio.clipSession().openClip();
    const QString file =
        files.askWhereToSave(tr("Export the clip"), tr("glTF (*.glb);;BVH motion capture (*.bvh)"),
                             QString::fromStdString(openClip.entry.id) + ".glb");
    if (file.isEmpty()) {
        return;
    }
    const auto character = document.project().assets.find(studio.character());
    const Result<TargetBody> body = character != document.project().assets.end()
                                        ? targetOf(*character->second, character->first)
                                        : stockTarget();
    const auto figure = body ? bakeClipOnBody(openClip, *body) : body.diagnostics();
    if (const Status written = figure ? document.plugins().write({openClip.entry.id, {}, {*figure}},
                                                                 file.toStdString())
                                      : figure.diagnostics()) {
        Q_EMIT files.messagePosted(tr("Saved %1").arg(file));
    } else {
        files.showError(tr("The clip was not exported."),
                        QString::fromStdString(toText(written.diagnostics())));
    }
}

Take withFilmOf(Take take, const Project& project) {
    Project own = *take.project;
    own.world = withFilmEntities(std::move(own.world), project.world);
    // A fix may dress someone as a character that was imported after the take.
    for (const Kind kind : {Kind::Character, Kind::Model}) {
        for (const auto& [handle, record] : project.world.all(kind)) {
            const auto asset = project.assets.find(record->text(idKey));
            if (asset != project.assets.end() && !own.world.handleOf(asset->first)) {
                own.world.exchange(own.world.unusedHandle(kind), record);
                own.assets.insert(*asset);
            }
        }
    }
    take.project = std::make_shared<const Project>(std::move(own));
    return take;
}

void offerToOpen(const QString& file, QStatusBar& bar) {
    const bool isFilm = file.endsWith(".mp4", Qt::CaseInsensitive);
    auto* button = new QPushButton(isFilm ? tr("Play the Film") : tr("Show in Folder"));
    button->setObjectName("openOutput");
    bar.insertPermanentWidget(0, button);
    QObject::connect(button, &QPushButton::clicked, button,
                     [target = QUrl::fromLocalFile(isFilm ? file : QFileInfo(file).path())] {
                         QDesktopServices::openUrl(target);
                     });
    QObject::connect(&bar, &QStatusBar::messageChanged, button, &QObject::deleteLater);
}

void writeRun(OutputDialog::Purpose purpose, Workbench& bench, const CameraPose& view,
              FileDialogs& files, QWidget* window) {
    if (PlaySession* session = bench.playController.session()) {
        session->setPaused(true);
    }
    const bool isFilm = purpose == OutputDialog::Purpose::Render;
    Project project = bench.document.project();
    const auto viewCamera = std::make_shared<const Record>(fixedCameraRecord(project.world, view));
    const Take take = takeToWrite(bench.playController, project);
    const std::vector<Figure> figures = bench.playController.figures();
    const auto absent =
        static_cast<std::size_t>(std::ranges::count(figures, Mode::Absent, &Figure::mode));
    auto* dialog = new OutputDialog(purpose, project, figures.size() - absent, take,
                                    toQString(viewCamera->text(idKey)), window);
    if (isFilm) {
        project.world.exchange(project.world.unusedHandle(Kind::Camera), viewCamera);
    }
    QObject::connect(dialog, &QDialog::accepted, window, [=, &bench, &files] {
        const QString file = files.askWhereToSave(dialog->windowTitle(), dialog->filter(),
                                                  (isFilm ? "film." : "run.") + dialog->suffix());
        if (!file.isEmpty()) {
            (new OutputJob(file, files, window))
                ->start(
                    (isFilm ? QStringList{"populace-render"} : QStringList{"populace", "export"}) +
                        dialog->argumentsFor(file),
                    withFilmOf(dialog->wantsNewRun() ? bench.playController.blankTake() : take,
                               project),
                    bench.scriptedVisitors.visit(), bench.document.plugins().catalogue());
        }
    });
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    dialog->open();
}

} // namespace populace
