#include "shell/exports.h"

#include "bake/target_body.h"
#include "core/language.h"
#include "document/qt_text.h"
#include "panels/studio/studio.h"
#include "retarget/loop.h"
#include "scene/png_file.h"

#include <QCoreApplication>
#include <QProgressDialog>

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

/// `show` moves the view to a frame, by its number.
void saveImageSequence(QWidget& view, int count, const std::function<void(int)>& show,
                       FileDialogs& files) {
    const QString name = files.askWhereToSave(tr("Save the view as an image sequence"),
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
        const QString file =
            QString("%1-%2.png").arg(name.section('.', 0, -2)).arg(saved + 1, 4, 10, QChar('0'));
        if (const Status written = savePng(view.grab().toImage(), file); !written) {
            progress.cancel();
            files.showError(tr("An image could not be saved."),
                            toQString(toText(written.diagnostics())));
            return;
        }
    }
    Q_EMIT files.messagePosted(QString::fromStdString(
        sayCount("Saved {} image.", "Saved {} images.", static_cast<std::size_t>(saved))));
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

void saveImages(QWidget& view, Studio& studio, PlayController& playController, FileDialogs& files) {
    ClipEditSession& clipSession = studio.clipSession();
    if (&view == &studio.preview()) {
        const double from = clipSession.openClip()->from();
        const double step = clipSession.openClip()->entry.cut.speed * secondsAt(1);
        clipSession.setPlaying(false);
        saveImageSequence(
            view, static_cast<int>((clipSession.openClip()->to() - from) / step) + 1,
            [&](int number) { clipSession.setSeconds(from + number * step); }, files);
        return;
    }
    PlaySession* session = playController.session();
    if (session == nullptr || !session->rewound()) {
        files.showError(tr("There is nothing to save yet."),
                        tr("Play, and rewind the timeline to where the images should begin."));
        return;
    }
    const Tick first = session->seekTarget();
    session->seek(first);
    saveImageSequence(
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
