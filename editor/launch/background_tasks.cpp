#include "launch/background_tasks.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QTextDocument>

#include <QTimer>

namespace populace {

bool BackgroundTasks::runAndWait(const QString& label,
                                 const std::function<void(const ProgressCallback&)>& work,
                                 Cancellable cancellable) {
    constexpr std::chrono::milliseconds dialogDelay(400);
    const auto promise = std::make_shared<QPromise<void>>();
    QFutureWatcher<void> watcher;
    QEventLoop loop;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    promise->start();
    watcher.setFuture(promise->future());
    workers_.start([promise, work] {
        work([&](double share) {
            promise->setProgressValue(qRound(100 * share));
            return !promise->isCanceled();
        });
        promise->finish();
    });

    QTimer dialogTimer;
    QObject::connect(&dialogTimer, &QTimer::timeout, &loop, &QEventLoop::quit);
    dialogTimer.start(dialogDelay);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    dialogTimer.stop();

    const bool mayCancel = cancellable == Cancellable::Yes;
    QProgressDialog progress(Qt::convertFromPlainText(label),
                             mayCancel ? QObject::tr("Cancel") : QString(), 0, 0, window_);
    progress.setWindowModality(Qt::WindowModal);
    QObject::connect(&progress, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
    QObject::connect(&watcher, &QFutureWatcherBase::progressValueChanged, &progress,
                     [&](int percent) {
                         progress.setMaximum(101);
                         progress.setValue(percent);
                     });
    while (!watcher.future().isFinished() && !(mayCancel && progress.wasCanceled())) {
        progress.show();
        loop.exec();
    }
    watcher.cancel();
    return !(mayCancel && progress.wasCanceled());
}

} // namespace populace
