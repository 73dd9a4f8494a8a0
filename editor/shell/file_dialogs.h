#pragma once

#include "document/safekeeping.h"
#include "shell/errands.h"

class QWidget;

namespace populace {

/// New, Open and Save, with the questions and messages that go with them. Each returns
/// whether it went through.
class FileDialogs : public QObject {
    Q_OBJECT

public:
    FileDialogs(Document& document, BackgroundTasks& backgroundTasks, QWidget* window);

    bool newWorld();
    /// Opens a copy of a template or a sample, with no file. One that has assets stays where they
    /// are.
    void newFromTemplate(const QString& file);
    bool open();
    bool save();
    bool saveAs();
    /// Opens a world or a take, and passes any other files on to be imported.
    void openFiles(const QStringList& files);
    /// Offers the work that a killed editor left.
    void offerRecovery();
    /// Offers to save any changes first.
    bool confirmDiscard();

    /// The file takes the suffix of the one suggested, if it is given none. Empty if none is
    /// chosen.
    QString askWhereToSave(const QString& title, const QString& filter, const QString& suggested);
    /// Asks for a file, and writes what `make` gives.
    void saveBytes(const QString& title, const QString& filter, const QString& suggested,
                   const std::function<std::string()>& make);
    void showError(const QString& summary, const QString& details);
    /// The world's.
    QString folder() const;

Q_SIGNALS:
    void opened(const populace::Diagnostics& warnings);
    void importRequested(const QStringList& paths);
    void takeOpenRequested(const QString& file);
    void messagePosted(const QString& message);
    void divergedFromFile();

private:
    bool load(const QString& file);
    void offerReload();
    bool saveTo(const std::filesystem::path& file);
    void copyTests(const std::filesystem::path& file);

    Document& document_;
    BackgroundTasks& backgroundTasks_;
    QWidget* window_;
    Autosave autosave_;
    std::filesystem::path origin_; ///< The file that the world came from, even if it is a copy.
};

} // namespace populace
