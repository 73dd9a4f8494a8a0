#pragma once

#include "document/importer.h"
#include "shell/file_dialogs.h"

namespace populace {

/// Import and Relink, with their file dialogs, progress and error messages.
class ImportDialogs : public QObject {
    Q_OBJECT

public:
    ImportDialogs(Document& document, FileDialogs& files, QWidget* window);

    void importFiles();
    /// Also asks for a further folder that the models may take files from.
    void importWithSearchPath();
    void importFolder();
    /// Imports files, and all importable files in any folders.
    void importAll(const QStringList& paths);
    void relink(Handle asset);
    /// Asks the user to save a world that has never been saved. Returns whether it now is.
    bool readyToImport();

Q_SIGNALS:
    /// An import has finished. `ids` lists what was imported, and may be empty.
    void imported(const QStringList& ids);
    /// The walls of a floor plan have been added, and are selected.
    void wallsAdded();
    void messagePosted(const QString& message);

private:
    QStringList chooseFiles();
    void showProgress(qsizetype count);
    /// Its message has a button for each fix that it suggests.
    void report(const QStringList& ids, const QString& messages, qsizetype files);
    void askAboutNextPlan();

    Document& document_;
    FileDialogs& files_;
    QWidget* window_;
    Importer importer_;
    QList<QJsonObject> plans_; ///< Those that are read, and wait for their dialogs.
};

} // namespace populace
