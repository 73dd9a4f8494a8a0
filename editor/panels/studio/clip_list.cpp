#include "panels/studio/clip_list.h"

#include "document/qt_text.h"
#include "schema/describe.h"
#include "world/clips.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QTextDocument>
#include <QTreeWidget>

namespace populace {
namespace {

constexpr int clipIdRole = Qt::UserRole;
/// The names of the clip and of its file.
constexpr int searchedTextRole = Qt::UserRole + 1;

/// A file with several clips gets a folder, in which they go without its name. The source of such
/// a clip is as "knight.glb: Walk".
void addClipItems(QTreeWidgetItem& skeleton, const World& world, std::span<const std::string> ids) {
    std::map<std::string, std::vector<std::string>> files;
    for (const std::string& id : ids) {
        const std::string& source = world.find(Kind::Clip, id)->text(keyOf<&ClipEntry::source>());
        files[source.empty() ? id : source.substr(0, source.find(": "))].push_back(id);
    }
    for (const auto& [file, clips] : files) {
        QTreeWidgetItem* parent =
            clips.size() > 1 ? new QTreeWidgetItem(&skeleton, {toQString(file)}) : &skeleton;
        const std::string prefix = file.substr(0, file.rfind('.')) + '-';
        for (const std::string& id : clips) {
            const bool repeats = parent != &skeleton && id.starts_with(prefix);
            auto* item =
                new QTreeWidgetItem(parent, {toQString(id.substr(repeats ? prefix.size() : 0))});
            item->setData(0, clipIdRole, toQString(id));
            item->setData(0, searchedTextRole, toQString(id) + ' ' + toQString(file));
            item->setToolTip(0, Qt::convertFromPlainText(toQString(id) + '\n' + toQString(file)));
        }
    }
}

/// Returns whether it is left showing.
bool showIfMatching(QTreeWidgetItem& item, const QStringList& words) {
    const QString text = item.data(0, searchedTextRole).toString();
    bool shown = item.childCount() == 0 && std::ranges::all_of(words, [&](const QString& word) {
                     return text.contains(word, Qt::CaseInsensitive);
                 });
    for (int child = 0; child < item.childCount(); ++child) {
        shown = showIfMatching(*item.child(child), words) || shown;
    }
    item.setHidden(!shown);
    item.setExpanded(item.isExpanded() || !words.empty());
    return shown;
}

} // namespace

ClipList::ClipList(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), search_(new QLineEdit), tree_(new QTreeWidget) {
    search_->setObjectName("clipSearch");
    search_->setAccessibleName(tr("Search the clips"));
    search_->setPlaceholderText(search_->accessibleName());
    search_->setClearButtonEnabled(true);
    tree_->setObjectName("clips");
    tree_->setAccessibleName(tr("Clips, by skeleton and file"));
    tree_->setHeaderHidden(true);
    tree_->setIndentation(fontMetrics().height() * 3 / 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addWidget(search_);
    column->addWidget(tree_);

    connect(search_, &QLineEdit::textChanged, this, &ClipList::filter);
    connect(tree_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        const QString id = item != nullptr ? item->data(0, clipIdRole).toString() : QString();
        if (const auto clip = selectionOf(document_.world(), id.toStdString());
            clip && !id.isEmpty()) {
            document_.select(*clip);
        }
    });
}

void ClipList::refresh(const std::string& current) {
    const QSignalBlocker quiet(tree_);
    const Project& project = document_.project();
    if (auto skeletons = clipsBySkeleton(project); skeletons != listed_) {
        listed_ = std::move(skeletons);
        tree_->clear();
        for (const std::vector<std::string>& ids : listed_) {
            auto* skeleton = new QTreeWidgetItem(
                tree_, {tr("Skeleton %L1, of %L2 joints")
                            .arg(tree_->topLevelItemCount() + 1)
                            .arg(std::ranges::count(project.assets.at(ids.front())->rig, false,
                                                    &Joint::tip))});
            addClipItems(*skeleton, project.world, ids);
            skeleton->setExpanded(true);
        }
        filter();
    }
    for (QTreeWidgetItemIterator item(tree_); *item != nullptr; ++item) {
        if ((*item)->data(0, clipIdRole) == toQString(current) && *item != tree_->currentItem()) {
            tree_->setCurrentItem(*item);
            tree_->scrollToItem(*item);
        }
    }
}

void ClipList::filter() {
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    for (int skeleton = 0; skeleton < tree_->topLevelItemCount(); ++skeleton) {
        showIfMatching(*tree_->topLevelItem(skeleton), words);
    }
}

} // namespace populace
