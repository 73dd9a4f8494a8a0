#pragma once

#include "document/importer.h"
#include "shell/file_dialogs.h"

namespace populace {

/// Import and Relink, with their choosers, progress and complaints.
class ImportDialogs : public QObject {
    Q_OBJECT

public:
    ImportDialogs(Document& document, FileDialogs& files, QWidget* window);

    void importFiles();
    void importFolder();
    /// Files, and all that any folders hold.
    void importAll(const QStringList& paths);
    void relink(Handle asset);

Q_SIGNALS:
    /// An import has ended, with these ids or with none.
    void imported(const QStringList& ids);
    void messagePosted(const QString& message);

private:
    bool readyToImport();
    void showProgress(qsizetype count);

    Document& document_;
    FileDialogs& files_;
    QWidget* window_;
    Importer importer_;
};

} // namespace populace
