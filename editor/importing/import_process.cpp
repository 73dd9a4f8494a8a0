#include "importing/import_process.h"

#include "core/file.h"
#include "translation/translation.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <sys/resource.h>

namespace populace {
namespace {

constexpr std::chrono::minutes importTimeout(5);
constexpr rlim_t importMemoryLimit = rlim_t{4} << 30U;

} // namespace

ImportProcess::ImportProcess() {
    process_.setProgram(QString::fromStdString(programFolder().parent_path() / "bin/populace"));
    process_.setChildProcessModifier([] {
        const rlimit limit{importMemoryLimit, importMemoryLimit};
        setrlimit(RLIMIT_DATA, &limit);
    });
    deadline_.setSingleShot(true);
    connect(&deadline_, &QTimer::timeout, &process_, &QProcess::kill);
    connect(&process_, &QProcess::finished, this, &ImportProcess::collectOutput);
    // Queued, since Qt may report it from within `start`.
    connect(
        &process_, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError fault) {
            if (fault == QProcess::FailedToStart) {
                Q_EMIT finished({}, tr("error: cannot start %1: %2")
                                            .arg(process_.program(), process_.errorString()) +
                                        '\n');
            }
        },
        Qt::QueuedConnection);
}

ImportProcess::~ImportProcess() {
    process_.disconnect(this);
    process_.kill();
    process_.waitForFinished();
}

void ImportProcess::start(const QString& file, const QString& world,
                          const QStringList& searchPath) {
    file_ = file;
    QStringList arguments{
        "import", "--json", "--store-only", "--language", QString::fromStdString(currentLanguage()),
        "--into", world};
    for (const QString& folder : searchPath) {
        arguments << "--search-path" << folder;
    }
    process_.setArguments(arguments << "--" << file);
    process_.start();
    deadline_.start(importTimeout);
}

void ImportProcess::cancel() {
    file_.clear();
    process_.kill();
}

void ImportProcess::collectOutput() {
    QString messages = QString::fromUtf8(process_.readAllStandardError());
    if (process_.exitStatus() == QProcess::CrashExit && !file_.isEmpty()) {
        messages +=
            (deadline_.isActive() ? tr("%1: error: the importer crashed on this file\n")
                                  : tr("%1: error: the import timed out after five minutes\n"))
                .arg(file_);
    }
    deadline_.stop();
    const QJsonObject report = QJsonDocument::fromJson(process_.readAllStandardOutput()).object();
    Q_EMIT finished(report["imported"].toArray(), messages);
}

} // namespace populace
