#include "shell/exports.h"

#include "bake/target_body.h"
#include "core/language.h"
#include "panels/studio/studio.h"
#include "retarget/loop.h"

#include <QCoreApplication>
#include <QProgressDialog>

namespace populace {
namespace {

QString tr(const char* text) {
    return FileDialogs::tr(text);
}

Result<BakedFigure> figureOf(const CuttingRoom::Work& work, const TargetBody& body) {
    const Result<Fit> fit = fitOf(*work.asset, work.entry, body.bones());
    if (!fit) {
        return fit.diagnostics();
    }
    Clip clip = cutOf(fit->clip, work.entry);
    clip = work.entry.cut.travel == ClipCut::Travel::Kept
               ? clip
               : withSeam(onTheSpot(clip), work.entry.cut.seam);
    const Result<Clip> motion = body.own ? onOwnRig(*body.own, clip) : clip;
    if (!motion) {
        return motion.diagnostics();
    }
    BakedFigure figure = body.figure;
    figure.clip = *motion;
    return figure;
}

/// `show` brings the view to a picture, by its number.
void savePictures(QWidget& view, int count, const std::function<void(int)>& show,
                  FileDialogs& files) {
    const QString name = files.askWhereToSave(tr("Save the view as numbered images"),
                                              tr("Images (*.png)"), "frame.png");
    if (name.isEmpty()) {
        return;
    }
    QProgressDialog progress(tr("Saving images…"), tr("Cancel"), 0, count, view.window());
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(0);
    int saved = 0;
    for (; saved < count && !progress.wasCanceled(); progress.setValue(++saved)) {
        show(saved);
        if (const QString file = QString("%1-%2.png")
                                     .arg(name.section('.', 0, -2))
                                     .arg(saved + 1, 4, 10, QChar('0'));
            !view.grab().save(file)) {
            progress.cancel();
            files.complain(tr("An image could not be saved."), file);
            return;
        }
    }
    Q_EMIT files.remarked(QString::fromStdString(
        sayCount("Saved {} image.", "Saved {} images.", static_cast<std::size_t>(saved))));
}

} // namespace

void exportClip(const Document& document, Studio& studio, FileDialogs& files) {
    const CuttingRoom::Work work = *studio.room().work();
    const QString file =
        files.askWhereToSave(tr("Export the clip"), tr("glTF (*.glb);;BVH motion capture (*.bvh)"),
                             QString::fromStdString(work.entry.id) + ".glb");
    if (file.isEmpty()) {
        return;
    }
    const auto character = document.project().assets.find(studio.character());
    const Result<TargetBody> body = character != document.project().assets.end()
                                        ? targetOf(*character->second, character->first)
                                        : stockTarget();
    const auto figure = body ? figureOf(work, *body) : body.diagnostics();
    if (const Status written =
            figure ? document.plugins().write({work.entry.id, {}, {*figure}}, file.toStdString())
                   : figure.diagnostics()) {
        Q_EMIT files.remarked(tr("Saved %1").arg(file));
    } else {
        files.complain(tr("The clip was not exported."),
                       QString::fromStdString(toText(written.diagnostics())));
    }
}

void saveImages(QWidget& view, Studio& studio, Playhouse& playhouse, FileDialogs& files) {
    CuttingRoom& room = studio.room();
    if (&view == &studio.views()) {
        const double from = room.work()->from();
        const double step = room.work()->entry.cut.speed * secondsAt(1);
        room.setPlaying(false);
        savePictures(
            view, static_cast<int>((room.work()->to() - from) / step) + 1,
            [&](int number) { room.setSeconds(from + number * step); }, files);
        return;
    }
    PlaySession* session = playhouse.session();
    if (session == nullptr || !session->rewound()) {
        files.complain(tr("There is nothing to save yet."),
                       tr("Play, and wind the timeline back to where the images should begin."));
        return;
    }
    const Tick first = session->destination();
    session->seek(first);
    savePictures(
        view, session->length() - first + 1,
        [&](int number) {
            if (number > 0) {
                session->step();
            }
            while (session->tick() != first + number) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents |
                                                QEventLoop::ExcludeUserInputEvents);
            }
        },
        files);
}

} // namespace populace
