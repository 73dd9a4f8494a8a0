#pragma once

#include "document/importer.h"

class QWidget;

namespace populace {

/// New, Open, Save and Import, with the questions and messages that go with them. Each returns
/// whether it went through.
class FileDialogs : public QObject {
    Q_OBJECT

public:
    FileDialogs(Document& document, QWidget* window);

    bool startAfresh();
    bool open();
    bool save();
    bool saveAs();
    void importFiles();
    /// Offers to save any changes first.
    bool mayDiscard();

Q_SIGNALS:
    void opened(const populace::Diagnostics& warnings);
    void remarked(const QString& message);

private:
    bool saveTo(const std::filesystem::path& file);
    void complain(const QString& summary, const QString& details);
    QString folder() const;

    Document& document_;
    QWidget* window_;
    Importer importer_;
};

} // namespace populace
