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
    FileDialogs(Document& document, Errands& errands, QWidget* window);

    bool startAfresh();
    /// Opens a copy of a template or a sample, with no file. One that has assets stays where they
    /// are.
    void startFrom(const QString& file);
    bool open();
    bool save();
    bool saveAs();
    /// Opens a world or a take, and passes any other files on to be imported.
    void take(const QStringList& files);
    /// Offers the work that a killed editor left.
    void offerRecovery();
    /// Offers to save any changes first.
    bool mayDiscard();

    /// The file takes the suffix of the one suggested, if it is given none. Empty if none is
    /// chosen.
    QString askWhereToSave(const QString& title, const QString& filter, const QString& suggested);
    /// Asks for a file, and writes what `make` gives.
    void saveBytes(const QString& title, const QString& filter, const QString& suggested,
                   const std::function<std::string()>& make);
    void complain(const QString& summary, const QString& details);
    /// The world's.
    QString folder() const;

Q_SIGNALS:
    void opened(const populace::Diagnostics& warnings);
    void importWanted(const QStringList& paths);
    void takeGiven(const QString& file);
    void remarked(const QString& message);
    void partedFromFile();

private:
    bool load(const QString& file);
    void offerReload();
    bool saveTo(const std::filesystem::path& file);
    void bringTests(const std::filesystem::path& file);

    Document& document_;
    Errands& errands_;
    QWidget* window_;
    Safekeeping safekeeping_;
    std::filesystem::path origin_; ///< The file that the world came from, even if it is a copy.
};

} // namespace populace
