#include "document/importer.h"

#include "asset/stored.h"
#include "core/file.h"
#include "core/language.h"
#include "core/phrasebook.h"
#include "schema/describe.h"
#include "storage/project_files.h"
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
    relinked_.reset();
    done_ = 0;
    imported_.clear();
    remarks_.clear();
    startNext();
}

void Importer::relink(Handle entry, const QString& file) {
    const bool stored = file.endsWith(".asset");
    files_ = stored ? QStringList() : QStringList{file};
    relinked_ = entry;
    done_ = 0;
    imported_.clear();
    remarks_.clear();
    if (stored) {
        adoptStored(file.toStdString());
    }
    startNext();
}

void Importer::adoptStored(const std::filesystem::path& file) {
    auto entry = resolve<AssetEntry>(*document_.world().find(*relinked_));
    const auto bytes = readFile(file);
    const auto asset = bytes ? decodeAsset(*bytes) : bytes.diagnostics();
    const auto name = asset ? storeAsset(document_.project().file, file.stem(), *asset)
                            : inFile(asset.diagnostics(), file);
    if (name) {
        entry.file = *name;
        take(relinked_->kind, entry, 0);
    }
    remarks_ = QString::fromStdString(toText(name.diagnostics()));
}

void Importer::take(Kind kind, const AssetEntry& entry, History::Gesture gesture) {
    Transaction taking = addAsset(document_.world(), kind, entry);
    if (relinked_) {
        if (kind != relinked_->kind || !imported_.isEmpty()) {
            return;
        }
        Record record = *document_.world().find(*relinked_);
        record.set(keyOf<&AssetEntry::file>(), entry.file);
        record.set(keyOf<&AssetEntry::source>(), entry.source);
        taking = {say("Relink {}", record.text(idKey)), {edited(*relinked_, record)}};
    }
    if (document_.commit(taking, gesture)) {
        imported_ << QString::fromStdString(taking.edits.front().record->text(idKey));
        document_.reloadAssets();
    }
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
    process_.setArguments({"import", "--json", "--store-only", "--language",
                           QString::fromStdString(currentLanguage()), "--into",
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
        take(collectionNamed(text("collection")).value(),
             {text("id"), text("file"), text("source")}, wholeFile);
    }
    if (relinked_ && imported_.isEmpty() && !entries.isEmpty()) {
        remarks_ += tr("%1: error: it holds no %2\n")
                        .arg(files_.value(done_),
                             QString::fromStdString(translated(infoOf(relinked_->kind).noun)));
    }
    ++done_;
    startNext();
}

} // namespace populace
