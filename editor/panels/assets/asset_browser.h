#pragma once

#include "asset/conventions.h"
#include "workbench/workbench.h"

#include <QWidget>

class QListWidget;
class QListWidgetItem;
class QPushButton;

namespace populace {

/// The asset browser: the world's imported files with their thumbnails, to place or to relink.
class AssetBrowser : public QWidget {
    Q_OBJECT
public:
    explicit AssetBrowser(Workbench& bench, QWidget* parent = nullptr);

    /// Thumbnails are rendered only while the panel is shown.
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
    std::map<std::string, QIcon> thumbnails_; ///< By file name, which changes with the content.
    QTimer thumbnailTimer_;
    bool shown_ = false;
};

} // namespace populace
