#include "document/autosave.h"

#include "core/file.h"
#include "storage/project_files.h"
#include "storage/world_text.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace populace {
namespace {

constexpr std::chrono::milliseconds autosaveDelay(1500);
/// A program that saves may take a moment to finish.
constexpr std::chrono::milliseconds fileChangeDelay(300);

/// A copy holds the world's YAML. A file with this suffix beside it holds the path of the original.
const QString originSuffix = ".origin";
const QString lockSuffix = ".lock";

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/populace/recovery";
}

void removeRecoveryCopy(const QString& copy) {
    QFile::remove(copy);
    QFile::remove(copy + originSuffix);
}

std::string contentsOf(const std::filesystem::path& file) {
    auto bytes = readFile(file);
    return bytes ? *std::move(bytes) : "";
}

} // namespace

Autosave::Autosave(Document& document)
    : document_(document),
      copy_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".yaml")),
      lock_(copy_ + lockSuffix) {
    writer_.setMaxThreadCount(1);
    saveTimer_.setSingleShot(true);
    compareTimer_.setSingleShot(true);
    connect(&saveTimer_, &QTimer::timeout, this, &Autosave::writeCopy);
    connect(&compareTimer_, &QTimer::timeout, this, [this] {
        if (takeOutsideChange()) {
            Q_EMIT changedOnDisk();
        }
    });
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this,
            [this] { compareTimer_.start(fileChangeDelay); });
    connect(&document, &Document::changed, this, [this] {
        if (!saveTimer_.isActive()) {
            saveTimer_.start(autosaveDelay);
        }
    });
    connect(&document, &Document::saved, this, &Autosave::writeCopy);
    connect(&document, &Document::saved, this, &Autosave::takeOutsideChange);
    connect(&document, &Document::replaced, this, [this] {
        takeOutsideChange();
        // The file may have changed even while it was being opened.
        knownDigest_ = document_.project().fileDigest.value_or(knownDigest_);
        compareTimer_.start(fileChangeDelay);
    });
}

Autosave::~Autosave() {
    writer_.waitForDone();
    removeRecoveryCopy(copy_);
}

std::vector<RecoveryFile> Autosave::recoveryFiles() {
    std::vector<RecoveryFile> found;
    for (const QFileInfo& copy :
         recoveryFolder().entryInfoList({"*.yaml"}, QDir::Files, QDir::Time)) {
        QLockFile lock(copy.filePath() + lockSuffix);
        lock.setStaleLockTime(0); // Only the end of its process frees a lock, not its age.
        if (lock.tryLock()) {
            found.push_back(
                {copy.filePath(),
                 QString::fromStdString(contentsOf((copy.filePath() + originSuffix).toStdString())),
                 copy.lastModified()});
        }
    }
    return found;
}

void Autosave::discard(const RecoveryFile& recovery) {
    removeRecoveryCopy(recovery.copy);
}

Status Autosave::recover(const RecoveryFile& recovery) {
    auto project =
        parseWorld(contentsOf(recovery.copy.toStdString()), document_.plugins().catalogue());
    if (!project) {
        return inFile(project.diagnostics(), recovery.copy.toStdString());
    }
    project->file = recovery.file.toStdString();
    document_.replace(*std::move(project), Document::Unsaved::Yes);
    writeCopy();
    writer_.waitForDone();
    if (QFile::exists(copy_)) {
        discard(recovery);
    }
    return Done{};
}

void Autosave::writeCopy() {
    if (!document_.modified()) {
        writer_.start([this] { removeRecoveryCopy(copy_); });
        return;
    }
    if (!lock_.isLocked() && recoveryFolder().mkpath(".")) {
        lock_.tryLock();
    }
    // A copy of a world shares its records, which never change, so another thread may read it.
    writer_.start([this, world = document_.world(), file = document_.project().file.string()] {
        const Status named = writeFile((copy_ + originSuffix).toStdString(), file);
        const Status written = named ? writeFile(copy_.toStdString(),
                                                 worldText(world, document_.plugins().catalogue()))
                                     : named;
        if (!written) {
            Q_EMIT failed(
                tr("The autosave failed: %1")
                    .arg(QString::fromStdString(toText(written.diagnostics())).trimmed()));
        }
    });
}

void Autosave::watchFile() {
    if (!watcher_.files().isEmpty()) {
        watcher_.removePaths(watcher_.files());
    }
    const std::filesystem::path& file = document_.project().file;
    if (QFile::exists(file)) {
        watcher_.addPath(QString::fromStdString(file));
    }
}

bool Autosave::takeOutsideChange() {
    watchFile(); // The watcher drops a file that was replaced.
    const std::uint64_t digest = digestOfFile(contentsOf(document_.project().file));
    return std::exchange(knownDigest_, digest) != digest;
}

} // namespace populace
