#pragma once

#include "panels/library/library_items.h"

#include <QTreeWidget>

namespace populace {

/// The library's items under their kinds, each with its thumbnail. A click chooses one to place,
/// and a drag places it. Its imported files share the document's selection.
class LibraryTree : public QTreeWidget {
    Q_OBJECT

public:
    struct Filter {
        QString text;
        QString group;       ///< A title, or empty for all.
        bool unused = false; ///< Only the imported files that nothing uses.
    };

    explicit LibraryTree(Workbench& bench, QWidget* parent = nullptr);

    const std::vector<LibraryGroup>& groups() const { return groups_; }
    /// Null for a heading, or with no current row.
    const LibraryItem* currentLibraryItem() const { return itemOf(currentItem()); }
    std::vector<const StockAccessory*> selectedAccessories() const;

    void refill();
    void setFilter(Filter filter);
    /// Thumbnails are rendered only while it is shown.
    void setShown(bool shown);

protected:
    bool event(QEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const LibraryItem* itemOf(const QTreeWidgetItem* row) const;
    void addRow(QTreeWidgetItem& parent, const LibraryItem& item);
    void applyFilter();
    void choose(QTreeWidgetItem* row);
    void pushSelection();
    void showSelection();
    void renderNextThumbnail();
    QString whyEmpty() const;

    Workbench& bench_;
    std::vector<LibraryGroup> groups_;
    std::map<const QTreeWidgetItem*, const LibraryItem*> items_;
    Filter filter_;
    std::map<QString, bool> opened_; ///< What the user has opened or closed, by name.
    std::map<std::string, QIcon> thumbnails_;
    QTimer thumbnailTimer_;
    bool shown_ = false;
    bool syncing_ = false;
};

} // namespace populace
