#pragma once

#include "document/document.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace populace {

/// Unsaved work that an editor left behind when it was killed.
struct RecoveryFile {
    QString copy;
    QString file; ///< That it belongs to; empty if it was never saved.
    QDateTime written;
};

/// Keeps a copy of the unsaved world in the user's data folder, and watches the world's own file.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);
    /// The copy goes, since an editor that ends in good order has asked about saving.
    ~Autosave() override;

    /// Of editors that are no longer running, the newest first.
    static std::vector<RecoveryFile> recoveryFiles();
    static void discard(const RecoveryFile& recovery);
    /// Opens it as unsaved changes to its file.
    Status recover(const RecoveryFile& recovery);

Q_SIGNALS:
    /// Another program has changed the world's file.
    void changedOnDisk();
    void failed(const QString& reason);

private:
    void writeCopy();
    void watchFile();
    void compareFile();

    Document& document_;
    QString copy_;
    QLockFile
        lock_; ///< Held while this editor runs, so that no other takes its copy for a leftover.
    QTimer saveTimer_;
    QThreadPool writer_;
    QFileSystemWatcher watcher_;
    QTimer compareTimer_;
    std::string onDisk_;
};

} // namespace populace
