#pragma once

#include <QJsonArray>
#include <QProcess>
#include <QTimer>

namespace populace {

/// Runs `populace import` on one file at a time, with limits on time and memory, so that no file
/// can take a window down with it.
class ImportProcess : public QObject {
    Q_OBJECT

public:
    ImportProcess();
    ~ImportProcess() override;

    bool isRunning() const { return process_.state() != QProcess::NotRunning; }
    /// Stores the file's assets beside a world, and leaves the world itself as it is.
    void start(const QString& file, const QString& world);
    void cancel();

Q_SIGNALS:
    /// `imported` is as in the command's JSON. `messages` has a line for each warning and error.
    void finished(const QJsonArray& imported, const QString& messages);

private:
    void collectOutput();

    QProcess process_;
    QTimer deadline_;
    QString file_; ///< Empty once it is cancelled.
};

} // namespace populace
