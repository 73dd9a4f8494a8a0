#pragma once

#include "asset/conventions.h"
#include "tools/workbench.h"

#include <QWidget>

class QListWidget;
class QListWidgetItem;
class QPushButton;

namespace populace {

/// The world's imported files, each with its picture, to place or to link to another file.
class AssetBrowser : public QWidget {
    Q_OBJECT
public:
    explicit AssetBrowser(Workbench& bench, QWidget* parent = nullptr);

    /// It draws pictures only while it is.
    void setShown(bool shown);

Q_SIGNALS:
    void messagePosted(const QString& message);
    void importRequested();
    void relinkRequested(populace::Handle asset);

private:
    void refill();
    void renderNextThumbnail();
    void followSelection();
    void startPlacing();
    std::shared_ptr<const Asset> selectedBody() const;
    void fixSelected(BodyFix fix);

    Workbench& bench_;
    QListWidget* list_;
    QPushButton* place_ = nullptr;
    QPushButton* relink_ = nullptr;
    QPushButton* fixOriginButton_;
    QPushButton* fixUpAxisButton_;
    std::vector<Handle> handles_;
    std::map<std::string, QIcon> thumbnails_; ///< By file, whose name goes with its content.
    QTimer thumbnailTimer_;
    bool shown_ = false;
};

} // namespace populace
