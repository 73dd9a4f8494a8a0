#pragma once

#include "document/autosave.h"
#include "launch/background_tasks.h"

class QWidget;

namespace populace {

/// New, Open and Save, with the questions and messages that go with them. Each returns whether it
/// succeeded.
class FileDialogs : public QObject {
    Q_OBJECT

public:
    FileDialogs(Document& document, BackgroundTasks& backgroundTasks, QWidget* window);

    bool newWorld();
    /// Opens an unsaved copy of a template or a sample. One that has assets is opened in place
    /// instead.
    void newFromTemplate(const QString& file);
    bool open();
    bool save();
    bool saveAs();
    /// Opens a world or a take, and passes any other files on to be imported.
    void openFiles(const QStringList& files);
    /// Offers to recover the autosaved work of an editor that crashed.
    void offerRecovery();
    /// Offers to save any changes first.
    bool confirmDiscard();

    /// If the user gives no suffix, the suggested file's is used. Returns an empty string if
    /// cancelled.
    QString askWhereToSave(const QString& title, const QString& filter, const QString& suggested);
    /// Asks for a file, and writes what `make` gives.
    void saveBytes(const QString& title, const QString& filter, const QString& suggested,
                   const std::function<std::string()>& make);
    void showError(const QString& summary, const QString& details,
                   const std::vector<std::pair<QString, std::function<void()>>>& remedies = {});
    /// The folder of the world's file.
    QString folder() const;

Q_SIGNALS:
    void opened(const populace::Diagnostics& warnings);
    void importRequested(const QStringList& paths);
    void takeOpenRequested(const QString& file);
    void messagePosted(const QString& message);
    /// Follows the message that an export or a render has been saved.
    void outputSaved(const QString& file);
    void divergedFromFile();

private:
    bool load(const QString& file);
    /// Returns whether the user chose to reload, and it worked.
    bool offerReload();
    bool saveTo(const std::filesystem::path& file);
    void copyTests(const std::filesystem::path& file);

    Document& document_;
    BackgroundTasks& backgroundTasks_;
    QWidget* window_;
    Autosave autosave_;
    std::filesystem::path origin_; ///< The file that the world came from, even if it is a copy.
};

} // namespace populace
