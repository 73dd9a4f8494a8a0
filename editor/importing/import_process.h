#pragma once

#include <QJsonArray>
#include <QProcess>
#include <QTimer>

namespace populace {

/// Runs `populace import` as a child process on one file at a time, with limits on time and memory,
/// so that a bad file cannot crash the program that imports it.
class ImportProcess : public QObject {
    Q_OBJECT

public:
    ImportProcess();
    ~ImportProcess() override;

    bool isRunning() const { return process_.state() != QProcess::NotRunning; }
    /// Stores the file's assets beside a world, without changing the world's own file. A model
    /// may also take files from the folders of `searchPath`.
    void start(const QString& file, const QString& world, const QStringList& searchPath = {});
    void cancel();

Q_SIGNALS:
    /// `imported` is the array of that name in the command's JSON output. `messages` has a line for
    /// each warning and error.
    void finished(const QJsonArray& imported, const QString& messages);

private:
    void collectOutput();

    QProcess process_;
    QTimer deadline_;
    QString file_; ///< Empty once it is cancelled.
};

} // namespace populace
