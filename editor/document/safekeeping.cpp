#include "document/safekeeping.h"

#include "core/file.h"
#include "storage/world_text.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace populace {
namespace {

constexpr std::chrono::milliseconds copiesWithin(1500);
/// A program that saves may take a moment to finish.
constexpr std::chrono::milliseconds settlesWithin(300);

/// A copy is a world's text, with its file's name in a file beside it.
const QString originSuffix = ".origin";
const QString lockSuffix = ".lock";

QDir folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/populace/recovery";
}

void remove(const QString& copy) {
    QFile::remove(copy);
    QFile::remove(copy + originSuffix);
}

std::string contentsOf(const std::filesystem::path& file) {
    auto bytes = readFile(file);
    return bytes ? *std::move(bytes) : "";
}

} // namespace

Safekeeping::Safekeeping(Document& document)
    : document_(document),
      copy_(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".yaml")),
      lock_(copy_ + lockSuffix) {
    writer_.setMaxThreadCount(1);
    copying_.setSingleShot(true);
    settling_.setSingleShot(true);
    connect(&copying_, &QTimer::timeout, this, &Safekeeping::keepCopy);
    connect(&settling_, &QTimer::timeout, this, &Safekeeping::compareFile);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this,
            [this] { settling_.start(settlesWithin); });
    connect(&document, &Document::changed, this, [this] {
        if (!copying_.isActive()) {
            copying_.start(copiesWithin);
        }
    });
    connect(&document, &Document::saved, this, &Safekeeping::keepCopy);
    connect(&document, &Document::saved, this, &Safekeeping::watchFile);
    connect(&document, &Document::replaced, this, &Safekeeping::watchFile);
}

Safekeeping::~Safekeeping() {
    writer_.waitForDone();
    remove(copy_);
}

std::vector<Leftover> Safekeeping::leftovers() {
    std::vector<Leftover> found;
    for (const QFileInfo& copy : folder().entryInfoList({"*.yaml"}, QDir::Files, QDir::Time)) {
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

void Safekeeping::discard(const Leftover& leftover) {
    remove(leftover.copy);
}

Status Safekeeping::recover(const Leftover& leftover) {
    auto project =
        parseWorld(contentsOf(leftover.copy.toStdString()), document_.plugins().catalogue());
    if (!project) {
        return inFile(project.diagnostics(), leftover.copy.toStdString());
    }
    project->file = leftover.file.toStdString();
    document_.replace(*std::move(project), Document::Unsaved::Yes);
    keepCopy();
    writer_.waitForDone();
    if (QFile::exists(copy_)) {
        discard(leftover);
    }
    return Done{};
}

void Safekeeping::keepCopy() {
    if (!document_.modified()) {
        writer_.start([this] { remove(copy_); });
        return;
    }
    if (!lock_.isLocked() && folder().mkpath(".")) {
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
                tr("No copy for recovery could be kept: %1")
                    .arg(QString::fromStdString(toText(written.diagnostics())).trimmed()));
        }
    });
}

void Safekeeping::watchFile() {
    if (!watcher_.files().isEmpty()) {
        watcher_.removePaths(watcher_.files());
    }
    const std::filesystem::path& file = document_.project().file;
    onDisk_ = contentsOf(file);
    if (QFile::exists(file)) {
        watcher_.addPath(QString::fromStdString(file));
    }
}

void Safekeeping::compareFile() {
    const std::string before = onDisk_;
    watchFile(); // A file that was replaced whole is no longer watched.
    if (onDisk_ != before) {
        Q_EMIT changedOnDisk();
    }
}

} // namespace populace
