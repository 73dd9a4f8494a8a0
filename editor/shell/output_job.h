#pragma once

#include "replay/take.h"
#include "world/visit.h"

#include <QProcess>
#include <QProgressDialog>
#include <QTemporaryDir>

namespace populace {

class FileDialogs;

/// An export or a render in a child process, with its progress. The editor stays usable meanwhile.
/// It deletes itself when it ends.
class OutputJob : public QProgressDialog {
    Q_OBJECT
public:
    /// `file` is what the user chose to write.
    OutputJob(const QString& file, FileDialogs& files, QWidget* parent);
    ~OutputJob() override;

    /// `command` is the name of one of our programs and its arguments, but for the run.
    void start(QStringList command, const Take& take, const Visit& visit,
               const Catalogue& catalogue);

private:
    void readMessages();
    void finish(bool succeeded);

    QString file_;
    FileDialogs& files_;
    QTemporaryDir inputs_;
    QProcess process_;
    QString messages_;
};

} // namespace populace
