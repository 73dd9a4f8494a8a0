#include "panels/library/library_tree.h"

#include "operations/asset_use.h"
#include "panels/library/tool_drag.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextDocument>
#include <set>

namespace populace {
namespace {

constexpr int thumbnailSize = 34;
constexpr int detailRole = Qt::UserRole;
/// A longer list of imported files starts closed, so that it does not hide the others.
constexpr std::size_t mostAssetsShown = 8;

/// Puts an item's detail in grey after its name.
class LibraryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {0, index.parent().isValid() ? thumbnailSize + 4 : option.fontMetrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QString detail = index.data(detailRole).toString();
        QStyleOptionViewItem named = option;
        named.displayAlignment =
            Qt::AlignLeft | (detail.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop);
        named.decorationAlignment = Qt::AlignCenter;
        QStyledItemDelegate::paint(painter, named, index);
        painter->setPen((option.state.testFlag(QStyle::State_Selected)
                             ? option.palette.highlightedText()
                             : option.palette.placeholderText())
                            .color());
        painter->drawText(option.rect.adjusted(thumbnailSize + 9, 0, 0, -2),
                          int{Qt::AlignLeft} | int{Qt::AlignBottom}, detail);
    }
};

QIcon roundedIcon(const QImage& picture) {
    QPixmap rounded(2 * thumbnailSize, 2 * thumbnailSize);
    rounded.fill(Qt::transparent);
    if (QPainter painter(&rounded); !picture.isNull()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(
            picture.scaled(rounded.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.drawRoundedRect(rounded.rect(), 8, 8);
    }
    QIcon icon(rounded);
    icon.addPixmap(rounded, QIcon::Selected);
    return icon;
}

} // namespace

LibraryTree::LibraryTree(Workbench& bench, QWidget* parent) : QTreeWidget(parent), bench_(bench) {
    setObjectName("libraryItems");
    setAccessibleName(tr("Library"));
    setHeaderHidden(true);
    setIndentation(12);
    setIconSize({thumbnailSize, thumbnailSize});
    setItemDelegate(new LibraryDelegate(this));
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setTextElideMode(Qt::ElideMiddle);
    setExpandsOnDoubleClick(false);
    setDragEnabled(true);
    thumbnailTimer_.setSingleShot(true);

    connect(&thumbnailTimer_, &QTimer::timeout, this, &LibraryTree::renderNextThumbnail);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* row) {
        row->parent() == nullptr ? row->setExpanded(!row->isExpanded()) : choose(row);
    });
    connect(this, &QTreeWidget::itemActivated, this, &LibraryTree::choose);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &LibraryTree::pushSelection);
    for (const auto signal : {&QTreeWidget::itemExpanded, &QTreeWidget::itemCollapsed}) {
        connect(this, signal, this, [this](const QTreeWidgetItem* row) {
            if (!syncing_) {
                opened_[row->text(0)] = row->isExpanded();
            }
        });
    }
    connect(&bench.document, &Document::selectionChanged, this, &LibraryTree::showSelection);
    connect(&bench.document, &Document::changed, this,
            [this, species = World::Entities()](Changes changes) mutable {
                const World::Entities& now = bench_.document.world().all(Kind::Species);
                if (!changes.assets && species == now) {
                    filter_.unused ? applyFilter() : void();
                    return;
                }
                for (const auto& [handle, record] : std::exchange(species, now)) {
                    if (!now.contains(handle) || now.at(handle) != record) {
                        thumbnails_.erase("species " + record->text(idKey));
                    }
                }
                refill();
            });
    refill();
}

const LibraryItem* LibraryTree::itemOf(const QTreeWidgetItem* row) const {
    const auto found = items_.find(row);
    return found != items_.end() ? found->second : nullptr;
}

std::vector<const StockAccessory*> LibraryTree::selectedAccessories() const {
    std::vector<const StockAccessory*> accessories;
    for (const QTreeWidgetItem* row : selectedItems()) {
        if (const LibraryItem* item = itemOf(row); item != nullptr && item->accessory != nullptr) {
            accessories.push_back(item->accessory);
        }
    }
    return accessories;
}

/// Select All means the items here, and not the world's.
bool LibraryTree::event(QEvent* event) {
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        event->type() == QEvent::ShortcutOverride && key != nullptr &&
        key->matches(QKeySequence::SelectAll)) {
        event->accept();
        return true;
    }
    return QTreeWidget::event(event);
}

void LibraryTree::addRow(QTreeWidgetItem& parent, const LibraryItem& item) {
    static const QIcon blank = roundedIcon({});
    auto* row = new QTreeWidgetItem(&parent, {item.name});
    items_[row] = &item;
    row->setData(0, detailRole, item.detail);
    row->setToolTip(0, Qt::convertFromPlainText((item.name + '\n' + item.help).trimmed(),
                                                Qt::WhiteSpaceNormal));
    row->setIcon(0,
                 thumbnails_.contains(item.thumbnailKey) ? thumbnails_[item.thumbnailKey] : blank);
    row->setFlags(row->flags().setFlag(Qt::ItemIsDragEnabled, item.makeTool != nullptr));
    for (const LibraryItem& child : item.children) {
        addRow(*row, child);
    }
}

void LibraryTree::refill() {
    const int scrolled = verticalScrollBar()->value();
    // The row that was last used stays where it is on screen, although rows are added above it.
    const LibraryItem* used = itemOf(currentItem());
    const QRect usedPlace = visualItemRect(currentItem());
    const std::string usedKey =
        used != nullptr && viewport()->rect().intersects(usedPlace) ? used->thumbnailKey : "";
    // Stock accessories are not in the document, so its selection does not hold them.
    std::set<const StockAccessory*> chosen;
    for (const QTreeWidgetItem* row : selectedItems()) {
        chosen.insert(itemOf(row)->accessory);
    }
    chosen.erase(nullptr);
    {
        const QScopedValueRollback guard(syncing_, true);
        items_.clear();
        clear();
        groups_ = listLibrary(bench_);
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        for (const LibraryGroup& group : groups_) {
            auto* heading = new QTreeWidgetItem(this, {group.title});
            heading->setFlags(Qt::ItemIsEnabled);
            heading->setFont(0, bold);
            for (const LibraryItem& item : group.items) {
                addRow(*heading, item);
            }
        }
    }
    applyFilter();
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    for (const auto& [row, item] : items_) {
        if (!usedKey.empty() && item->thumbnailKey == usedKey) {
            verticalScrollBar()->setValue(scrolled + visualItemRect(row).top() - usedPlace.top());
            break;
        }
    }
    showSelection();
    for (QTreeWidgetItemIterator row(this); *row != nullptr; ++row) {
        if (const LibraryItem* item = itemOf(*row);
            item != nullptr && chosen.contains(item->accessory)) {
            (*row)->setSelected(true);
        }
    }
}

void LibraryTree::setFilter(Filter filter) {
    filter_ = std::move(filter);
    applyFilter();
}

void LibraryTree::applyFilter() {
    const QScopedValueRollback guard(syncing_, true);
    const Document& document = bench_.document;
    const Selections listed = filter_.unused
                                  ? unusedAssets(document.world(), document.plugins().catalogue())
                                  : Selections();
    const std::set<Selection> unused(listed.begin(), listed.end());
    const bool narrows = filter_.unused || !filter_.text.isEmpty();
    // Descriptions are searched only if no name matches.
    const bool byName = std::ranges::any_of(items_, [&](const auto& row) {
        return row.second->name.contains(filter_.text, Qt::CaseInsensitive);
    });
    const auto matches = [&](const LibraryItem& item) {
        return (!filter_.unused || (item.asset && unused.contains({*item.asset}))) &&
               (byName ? item.name : item.help).contains(filter_.text, Qt::CaseInsensitive);
    };
    const std::function<bool(QTreeWidgetItem&)> show = [&](QTreeWidgetItem& row) {
        const LibraryItem* item = itemOf(&row);
        const bool isMatch = item != nullptr && matches(*item);
        bool holdsAMatch = false;
        for (int i = 0; i < row.childCount(); ++i) {
            holdsAMatch = show(*row.child(i)) || holdsAMatch;
        }
        const bool isLong = row.childCount() > int{mostAssetsShown} && itemOf(row.child(0))->asset;
        row.setExpanded(narrows                                       ? !isMatch
                        : item == nullptr && !filter_.group.isEmpty() ? true
                        : opened_.contains(row.text(0))               ? opened_[row.text(0)]
                                                                      : item == nullptr && !isLong);
        row.setHidden(!isMatch && !holdsAMatch);
        return !row.isHidden();
    };
    for (int i = 0; i < topLevelItemCount(); ++i) {
        QTreeWidgetItem& heading = *topLevelItem(i);
        heading.setHidden(!show(heading) ||
                          (!filter_.group.isEmpty() && heading.text(0) != filter_.group));
    }
}

/// A click with Ctrl or Shift only selects. While the brush is in use, an inhabitant becomes what
/// it paints.
void LibraryTree::choose(QTreeWidgetItem* row) {
    const LibraryItem* item = itemOf(row);
    Toolbox& toolbox = bench_.toolbox;
    if (item == nullptr || item->makeTool == nullptr || selectedItems().size() > 1) {
        toolbox.deactivateTool();
        return;
    }
    if (item->species.empty() || toolbox.toolName() != "paint") {
        toolbox.activateTool("library", item->makeTool());
    }
    if (!item->species.empty()) {
        BrushSettings brush = toolbox.brush();
        brush.species = item->species;
        toolbox.setBrush(brush);
    }
}

void LibraryTree::startDrag(Qt::DropActions /*actions*/) {
    if (const LibraryItem* item = currentLibraryItem();
        item != nullptr && item->makeTool != nullptr) {
        bench_.toolbox.activateTool("library", item->makeTool());
        dragTool(*this, currentItem()->icon(0).pixmap(iconSize()), bench_.toolbox);
    }
}

void LibraryTree::pushSelection() {
    Selections assets;
    for (const QTreeWidgetItem* row : syncing_ ? QList<QTreeWidgetItem*>() : selectedItems()) {
        if (const auto asset = itemOf(row)->asset) {
            assets.push_back({*asset});
        }
    }
    if (!assets.empty()) {
        const QScopedValueRollback guard(syncing_, true);
        bench_.document.setSelections(assets);
    }
}

void LibraryTree::showSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    clearSelection();
    const Document& document = bench_.document;
    for (QTreeWidgetItemIterator row(this);
         isAsset(document.selection().handle.kind) && *row != nullptr; ++row) {
        if (const LibraryItem* item = itemOf(*row);
            item != nullptr && item->asset && document.isSelected({*item->asset})) {
            if (Selection{*item->asset} == document.selection()) {
                const bool wasOutOfSight = !viewport()->rect().intersects(visualItemRect(*row));
                setCurrentItem(*row, 0, QItemSelectionModel::NoUpdate);
                if (wasOutOfSight) { // What was imported with it lies next to it.
                    scrollToItem(*row, PositionAtCenter);
                }
            }
            (*row)->setSelected(true);
        }
    }
}

void LibraryTree::setShown(bool shown) {
    shown_ = shown;
    viewport()->update();
}

void LibraryTree::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    thumbnailTimer_.start();
    if (itemAt(1, 1) == nullptr) {
        QPainter painter(viewport());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect().adjusted(8, 6, -8, -6),
                         int{Qt::AlignCenter} | int{Qt::TextWordWrap}, whyEmpty());
    }
}

QString LibraryTree::whyEmpty() const {
    if (!filter_.text.isEmpty()) {
        return filter_.group.isEmpty()
                   ? tr("Nothing matches.")
                   : tr("Nothing of this kind matches. Choose All to search the rest.");
    }
    return filter_.unused ? tr("Every imported file is in use.")
                          : tr("There are none yet. Drop files on the window to import them, or "
                               "save a selection as a prefab.");
}

/// Renders only what is in view, and one at a time, so that the window stays responsive.
void LibraryTree::renderNextThumbnail() {
    for (QTreeWidgetItem* row = shown_ ? itemAt(1, 1) : nullptr;
         row != nullptr && visualItemRect(row).top() < viewport()->height(); row = itemBelow(row)) {
        if (const LibraryItem* item = itemOf(row);
            item != nullptr && !thumbnails_.contains(item->thumbnailKey)) {
            const QIcon icon = thumbnails_[item->thumbnailKey] =
                roundedIcon(item->renderThumbnail(2 * thumbnailSize));
            for (QTreeWidgetItemIterator alike(this); *alike != nullptr; ++alike) {
                if (itemOf(*alike) != nullptr &&
                    itemOf(*alike)->thumbnailKey == item->thumbnailKey) {
                    (*alike)->setIcon(0, icon);
                }
            }
            return;
        }
    }
}

} // namespace populace
