#include "document/importer.h"

#include "core/file.h"
#include "world/operations.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <sys/resource.h>

namespace populace {
namespace {

constexpr std::chrono::minutes longestImport(5);
constexpr rlim_t mostMemory = rlim_t{4} << 30U;

} // namespace

Importer::Importer(Document& document, QObject* parent) : QObject(parent), document_(document) {
    process_.setProgram(QString::fromStdString(programFolder().parent_path() / "bin/populace"));
    process_.setChildProcessModifier([] {
        const rlimit limit{mostMemory, mostMemory};
        setrlimit(RLIMIT_DATA, &limit);
    });
    deadline_.setSingleShot(true);
    connect(&deadline_, &QTimer::timeout, &process_, &QProcess::kill);
    connect(&process_, &QProcess::finished, this, &Importer::collect);
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError fault) {
        if (fault == QProcess::FailedToStart) {
            Q_EMIT finished(
                imported_,
                tr("error: cannot start %1: %2").arg(process_.program(), process_.errorString()));
        }
    });
}

Importer::~Importer() {
    process_.disconnect(this);
    process_.kill();
    process_.waitForFinished();
}

void Importer::start(const QStringList& files) {
    files_ = files;
    done_ = 0;
    imported_.clear();
    remarks_.clear();
    startNext();
}

void Importer::cancel() {
    files_.clear();
    process_.kill();
}

void Importer::startNext() {
    if (done_ >= files_.size()) {
        deadline_.stop();
        Q_EMIT finished(imported_, remarks_.trimmed());
        return;
    }
    process_.setArguments({"import", "--json", "--store-only", "--into",
                           QString::fromStdString(document_.project().file), "--", files_[done_]});
    process_.start();
    deadline_.start(longestImport);
    Q_EMIT progressed(done_, QFileInfo(files_[done_]).fileName());
}

void Importer::collect() {
    remarks_ += QString::fromUtf8(process_.readAllStandardError());
    if (process_.exitStatus() == QProcess::CrashExit && !files_.isEmpty()) {
        remarks_ += (deadline_.isActive() ? tr("%1: error: the importer crashed on this file\n")
                                          : tr("%1: error: it was not read within five minutes\n"))
                        .arg(files_[done_]);
    }
    const QJsonArray entries = QJsonDocument::fromJson(process_.readAllStandardOutput())
                                   .object()
                                   .value("imported")
                                   .toArray();
    const History::Gesture wholeFile = document_.beginGesture();
    for (const auto& entry : entries) {
        const auto text = [&](const char* key) {
            return entry.toObject().value(key).toString().toStdString();
        };
        const Transaction adding =
            addAsset(document_.world(), collectionNamed(text("collection")).value(),
                     {text("id"), text("file"), text("source")});
        if (document_.commit(adding, wholeFile)) {
            imported_ << QString::fromStdString(adding.edits.front().record->text(idKey));
        }
    }
    ++done_;
    startNext();
}

} // namespace populace
