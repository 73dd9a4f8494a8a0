#include "shell/output_job.h"

#include "core/file.h"
#include "document/qt_text.h"
#include "replay/take_file.h"
#include "shell/file_dialogs.h"
#include "storage/side_files.h"
#include "translation/translation.h"

#include <QFileInfo>

namespace populace {

OutputJob::OutputJob(const QString& file, FileDialogs& files, QWidget* parent)
    : QProgressDialog(tr("Writing %1…").arg(QFileInfo(file).fileName()), tr("Cancel"), 0, 100,
                      parent),
      file_(file), files_(files) {
    setObjectName("outputJob");
    setAutoClose(false);
    setAutoReset(false);
    process_.setReadChannel(QProcess::StandardError);
    process_.setStandardOutputFile(QProcess::nullDevice());
    // On this signal the program removes what it has not finished.
    connect(this, &QProgressDialog::canceled, &process_, &QProcess::terminate);
    connect(this, &QDialog::rejected, this, &QProgressDialog::canceled);
    connect(&process_, &QProcess::readyRead, this, &OutputJob::readMessages);
    connect(&process_, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        finish(status == QProcess::NormalExit && code == 0);
    });
}

OutputJob::~OutputJob() {
    process_.disconnect(this);
    process_.terminate();
    process_.waitForFinished();
}

void OutputJob::start(QStringList command, const Take& take, const Visit& visit,
                      const Catalogue& catalogue) {
    const QString takeFile = inputs_.filePath("run.take");
    const QString visitFile = inputs_.filePath("visit.yaml");
    Status saved = writeFile(takeFile.toStdString(), encodeTake(take, catalogue));
    if (saved && take.length() == 0 && !visit.visitors.empty()) {
        saved = saveVisit(visit, visitFile.toStdString());
        command << "--visit" << visitFile;
    }
    if (!saved) {
        messages_ = toQString(toText(saved.diagnostics()));
        finish(false);
        return;
    }
    const QString program =
        toQString(programFolder().parent_path().string() + "/bin/") + command.takeFirst();
    process_.start(program, command << "--progress" << "--language" << toQString(currentLanguage())
                                    << takeFile);
    if (!process_.waitForStarted()) {
        messages_ = tr("error: cannot start %1: %2").arg(program, process_.errorString());
        finish(false);
        return;
    }
    show();
}

void OutputJob::readMessages() {
    const QString prefix = "progress: ";
    while (process_.canReadLine()) {
        QString line = QString::fromUtf8(process_.readLine());
        if (!line.startsWith(prefix)) {
            messages_ += line.remove(inputs_.filePath("run.take") + ": ");
        } else if (!wasCanceled()) {
            setValue(line.mid(prefix.size()).section('%', 0, 0).toInt());
        }
    }
}

void OutputJob::finish(bool succeeded) {
    readMessages();
    hide();
    if (succeeded) {
        // Libraries write notes of their own, which are of no use to the user.
        const QString first = messages_.split('\n').filter("warning: ").value(0);
        Q_EMIT files_.messagePosted((tr("Saved %1").arg(file_) + "  " + first).trimmed());
        Q_EMIT files_.outputSaved(file_);
    } else if (wasCanceled()) {
        Q_EMIT files_.messagePosted(tr("Cancelled."));
    } else {
        files_.showError(tr("The file could not be saved."),
                         messages_.isEmpty() ? process_.errorString() : messages_);
    }
    deleteLater();
}

} // namespace populace
